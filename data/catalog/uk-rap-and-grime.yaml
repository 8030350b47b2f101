- name: Dizzee Rascal
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, grime]
  moods: [energetic, raw, aggressive]
  sound: yelping Bow teenage panic over jagged ringtone bleeps
  kin: [Wiley, Kano, Skepta, Jme, The Streets, Ghetts, Ocean Wisdom]
  tracks: |
    Bonkers | 2009 | Tongue n' Cheek | 5 | energetic, danceable | party | with Armand Van Helden; genre electro house
    Fix Up, Look Sharp | 2003 | Boy in da Corner | 4 | raw, confident | | explicit
    I Luv U | 2003 | Boy in da Corner | 5 | noisy, aggressive | desire | explicit
    Dance wiv Me | 2008 | Tongue n' Cheek | 4 | danceable, playful | dancing | with Calvin Harris
    Sittin' Here | 2003 | Boy in da Corner | 2 | lonely, tense | growing up | explicit; deep
- name: Wiley
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, grime]
  moods: [energetic, quirky, confident]
  sound: scattershot pirate-radio bars over icy square-wave bass
  kin: [Dizzee Rascal, Skepta, Jme, Kano, Ghetts, Novelist, Stormzy]
  tracks: |
    Wearing My Rolex | 2008 | See Clear Now | 4 | danceable, playful | party
    Wot Do U Call It? | 2004 | Treddin' on Thin Ice | 4 | quirky, energetic | music
    Heatwave | 2012 | The Ascent | 4 | sunny, danceable | summer, party | with Ms D
- name: Skepta
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, grime]
  moods: [confident, aggressive, energetic]
  sound: blunt Tottenham slogans over stark, self-made riddims
  kin: [Jme, Wiley, Stormzy, Kano, AJ Tracey, Novelist, Dizzee Rascal, A$AP Rocky]
  tracks: |
    Shutdown | 2015 | Konnichiwa | 5 | confident, aggressive | | explicit
    That's Not Me | 2014 | Konnichiwa | 5 | energetic, raw | identity | explicit; with Jme
    Man | 2016 | Konnichiwa | 4 | dark, aggressive | friendship | explicit
    Bullet from a Gun | 2019 | Ignorance Is Bliss | 3 | reflective, confident | family | explicit
- name: Stormzy
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, grime]
  moods: [confident, triumphant, spiritual]
  sound: towering South London put-downs balanced by gospel gratitude
  kin: [Dave, Skepta, Ghetts, Kano, J Hus, AJ Tracey, Headie One]
  tracks: |
    Vossi Bop | 2019 | Heavy Is the Head | 4 | confident, danceable | | explicit
    Shut Up | 2015 | Gang Signs & Prayer | 4 | confident, playful | | explicit
    Big for Your Boots | 2017 | Gang Signs & Prayer | 5 | aggressive, energetic | self-belief | explicit
    Blinded by Your Grace, Pt. 2 | 2017 | Gang Signs & Prayer | 2 | spiritual, uplifting | faith | with MNEK; genre gospel
    Crown | 2019 | Heavy Is the Head | 2 | reflective, hopeful | perseverance | explicit
- name: Kano
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, grime]
  moods: [confident, reflective, energetic]
  sound: crisp East Ham technique turned to community portraits
  kin: [Ghetts, Wiley, Dizzee Rascal, Skepta, Dave, Stormzy, The Streets]
  tracks: |
    P's and Q's | 2004 | Home Sweet Home | 4 | confident, energetic | | explicit
    3 Wheel-ups | 2016 | Made in the Manor | 5 | energetic, triumphant | music | explicit; with Giggs; with Wiley
    T-Shirt Weather in the Manor | 2016 | Made in the Manor | 2 | nostalgic, warm | summer, home | explicit
- name: Dave
  aliases: [Santan Dave]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, conscious hip hop]
  moods: [reflective, melancholic, confident]
  sound: measured Streatham wordplay and social testimony over solemn piano
  kin: [Stormzy, J Hus, Central Cee, AJ Tracey, Little Simz, Kano, Knucks]
  tracks: |
    Sprinter | 2023 | Split Decision | 4 | confident, playful | money | explicit; with Central Cee
    Location | 2019 | PSYCHODRAMA | 3 | smooth, sunny | travel | explicit; with Burna Boy
    Starlight | 2022 | | 3 | mellow, romantic | love | explicit
    Black | 2019 | PSYCHODRAMA | 2 | reflective, passionate | identity, protest | explicit
    Lesley | 2019 | PSYCHODRAMA | 2 | sad, cinematic | storytelling | explicit; deep; with Ruelle
- name: Little Simz
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [hip hop, uk hip hop, conscious hip hop]
  moods: [confident, reflective, lush]
  sound: an introvert's razor verses over live bass and grand orchestration
  kin: [SAULT, Cleo Sol, Sampa the Great, Kojey Radical, Loyle Carner, Noname, Kendrick Lamar, Rapsody]
  tracks: |
    Venom | 2019 | GREY Area | 5 | tense, aggressive | identity | explicit
    Gorilla | 2022 | NO THANK YOU | 3 | confident, groovy | self-belief | explicit
    Introvert | 2021 | Sometimes I Might Be Introvert | 4 | epic, cinematic | identity, protest | explicit
    Woman | 2021 | Sometimes I Might Be Introvert | 2 | warm, smooth | identity | explicit; with Cleo Sol
    Point and Kill | 2021 | Sometimes I Might Be Introvert | 3 | groovy, hypnotic | self-belief | with Obongjayar
    Selfish | 2019 | GREY Area | 2 | smooth, reflective | identity | explicit; with Cleo Sol
- name: The Streets
  aliases: [Mike Skinner]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, uk garage]
  moods: [bittersweet, funny, reflective]
  sound: chip-shop monologues spoken over bedroom garage and cheap strings
  kin: [Dizzee Rascal, Roots Manuva, Jeshi, Kano, Loyle Carner, Skinnyman, Speech Debelle]
  tracks: |
    Dry Your Eyes | 2004 | A Grand Don't Come for Free | 2 | sad, tender | heartbreak | explicit
    Fit but You Know It | 2004 | A Grand Don't Come for Free | 5 | funny, energetic | desire, drinking | explicit
    Blinded by the Lights | 2004 | A Grand Don't Come for Free | 3 | nocturnal, tense | party, storytelling | explicit
    Has It Come to This? | 2001 | Original Pirate Material | 3 | mellow, nocturnal | city | explicit
    Weak Become Heroes | 2002 | Original Pirate Material | 3 | nostalgic, euphoric | dancing | explicit
- name: Roots Manuva
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, dub]
  moods: [groovy, quirky, dark]
  sound: a rumbling Stockwell baritone over wonky sound-system bass
  kin: [The Streets, Jehst, Skinnyman, Speech Debelle, Kojey Radical, Dizzee Rascal, Tricky]
  tracks: |
    Witness (1 Hope) | 2001 | Run Come Save Me | 4 | heavy, groovy | identity | explicit
    Dreamy Days | 2001 | Run Come Save Me | 2 | dreamy, bittersweet | love
    Movements | 1999 | Brand New Second Hand | 2 | nocturnal, hypnotic | | explicit
- name: Loyle Carner
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, jazz rap, conscious hip hop]
  moods: [mellow, tender, reflective]
  sound: soft-spoken kitchen-table confessions about family over warm jazz chords
  kin: [Kofi Stone, Little Simz, Knucks, Jordan Rakei, Kojey Radical, Jehst, Tom Misch]
  tracks: |
    Ottolenghi | 2018 | Not Waving, But Drowning | 2 | mellow, warm | family, rain | explicit; with Jordan Rakei
    Ain't Nothing Changed | 2015 | Yesterday's Gone | 2 | melancholic, mellow | money, growing up | explicit
    The Isle of Arran | 2016 | Yesterday's Gone | 3 | spiritual, passionate | family | explicit
    Hate | 2022 | hugo | 4 | angry, tense | identity | explicit
- name: J Hus
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, afroswing]
  moods: [groovy, playful, confident]
  sound: gruff singsong East London slang over West African bounce
  kin: [Dave, Stormzy, AJ Tracey, Headie One, Kojey Radical, Skepta, Burna Boy]
  tracks: |
    Did You See | 2017 | Common Sense | 3 | sunny, danceable | money | explicit
    Who Told You | 2023 | Beautiful and Brutal Yard | 4 | danceable, sunny | dancing | explicit; with Drake
    Must Be | 2019 | Big Conspiracy | 3 | groovy, smooth | crime | explicit
    Spirit | 2017 | Common Sense | 3 | uplifting, warm | perseverance | explicit
- name: Central Cee
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [hip hop, uk hip hop, drill, uk drill]
  moods: [confident, energetic, playful]
  sound: caption-ready West London candour over sped-up pop samples
  kin: [Dave, Headie One, AJ Tracey, Pop Smoke, Knucks, Stormzy, J Hus]
  tracks: |
    Doja | 2022 | | 4 | playful, confident | desire | explicit
    BAND4BAND | 2024 | Can't Rush Greatness | 4 | confident, dark | money | explicit; with Lil Baby
    Loading | 2020 | Wild West | 4 | confident, groovy | crime | explicit
    LET GO | 2022 | | 3 | melancholic, bittersweet | heartbreak | explicit
- name: Ghetts
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, grime]
  moods: [tense, passionate, complex]
  sound: coiled, hyper-technical Plaistow fury matured into orchestral memoir
  kin: [Kano, Stormzy, Wiley, Skepta, Dave, Kojey Radical, Dizzee Rascal]
  tracks: |
    Skengman | 2021 | Conflict of Interest | 4 | dark, cinematic | crime | explicit; with Stormzy
    Mozambique | 2020 | Conflict of Interest | 3 | tense, dark | | explicit; with Jaykae; with Moonchild Sanelly
    Black Rose | 2018 | Ghetto Gospel: The New Testament | 2 | reflective, tender | identity, family | explicit; with Kojey Radical
- name: Jme
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, grime]
  moods: [funny, energetic, confident]
  sound: teetotal, plain-speaking wit over bouncing video-game riddims
  kin: [Skepta, Wiley, Novelist, Dizzee Rascal, AJ Tracey, Stormzy, Kano]
  tracks: |
    Man Don't Care | 2015 | Integrity> | 4 | aggressive, confident | | explicit; with Giggs
    96 Fuckries | 2012 | Integrity> | 5 | energetic, funny | identity | explicit
    Serious | 2006 | Famous? | 4 | playful, energetic | music
- name: AJ Tracey
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, grime]
  moods: [confident, energetic, playful]
  sound: nimble football-and-flirting bars skipping between garage and drill
  kin: [Dave, Skepta, Central Cee, Headie One, Stormzy, J Hus, Novelist]
  tracks: |
    Ladbroke Grove | 2019 | AJ Tracey | 4 | danceable, sunny | city | explicit; genre uk garage
    Thiago Silva | 2016 | | 5 | energetic, aggressive | | explicit; with Dave
    West Ten | 2020 | Flu Game | 4 | danceable, smooth | desire | explicit; with Mabel; genre uk garage
- name: Headie One
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [hip hop, uk hip hop, drill, uk drill, road rap]
  moods: [dark, nocturnal, reflective]
  sound: muffled, sidestepping Broadwater Farm flows over sliding bass
  kin: [Central Cee, AJ Tracey, Dave, J Hus, Skepta, Pop Smoke, Stormzy]
  tracks: |
    Ain't It Different | 2020 | EDNA | 3 | bittersweet, confident | crime | explicit; with AJ Tracey; with Stormzy
    Both | 2019 | Music x Road | 3 | melancholic, smooth | crime | explicit
    18HUNNA | 2019 | Music x Road | 4 | dark, confident | money | explicit; with Dave
- name: Knucks
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, jazz rap, uk drill]
  moods: [smooth, mellow, reflective]
  sound: unruffled Kilburn storytelling where saxophone meets drill drums
  kin: [Loyle Carner, Dave, Kojey Radical, Kofi Stone, Little Simz, Jeshi, Central Cee]
  tracks: |
    Home | 2019 | NRG 105 | 3 | smooth, melancholic | storytelling, crime | explicit
    Los Pollos Hermanos | 2021 | ALPHA PLACE | 3 | smooth, confident | money | explicit
    Leon the Professional | 2022 | ALPHA PLACE | 3 | smooth, nocturnal | | explicit
- name: Kojey Radical
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, conscious hip hop, neo soul]
  moods: [groovy, confident, passionate]
  sound: a poet's gravelly uplift over expansive live funk
  kin: [Little Simz, Knucks, Loyle Carner, Ghetts, Sampa the Great, Kofi Stone, Anderson .Paak]
  tracks: |
    Payback | 2022 | Reason to Smile | 4 | groovy, confident | money | explicit; with Knucks
    Can't Go Back | 2019 | Cashmere Tears | 3 | uplifting, groovy | mental health | explicit
    Cashmere Tears | 2019 | Cashmere Tears | 3 | smooth, groovy | | explicit
- name: Jehst
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, boom bap, underground hip hop]
  moods: [melancholic, reflective, nocturnal]
  sound: drizzle-soaked drifter poetry over dusty piano loops
  kin: [Skinnyman, Roots Manuva, Loyle Carner, Ocean Wisdom, Kofi Stone, Nas]
  beyond: [Task Force]
  tracks: |
    High Plains Anthem | 2002 | The Return of the Drifter | 3 | confident, cinematic | | explicit
    Alcoholic Author | 2002 | The Return of the Drifter | 3 | dark, groovy | drinking | explicit
    England | 2011 | The Dragon of an Ordinary Family | 2 | melancholic, dark | protest | explicit
- name: Skinnyman
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, boom bap, conscious hip hop]
  moods: [raw, reflective, bittersweet]
  sound: Finsbury Park estate reportage over sped-up soul
  kin: [Jehst, Roots Manuva, The Streets, Kano, Speech Debelle, Jeshi]
  beyond: [Klashnekoff]
  tracks: |
    Council Estate of Mind | 2004 | Council Estate of Mind | 3 | melancholic, raw | city | explicit
    I'll Be Surprised | 2004 | Council Estate of Mind | 3 | confident, groovy | | explicit
    No Big Ting | 2004 | Council Estate of Mind | 3 | warm, reflective | perseverance | explicit
- name: Ocean Wisdom
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, grime]
  moods: [energetic, playful, confident]
  sound: casually supersonic Brighton flows over lean, bassy beats
  kin: [Dizzee Rascal, Jehst, Jme, Ghetts, Roots Manuva, AJ Tracey, JID]
  tracks: |
    Walkin' | 2014 | Chaos 93' | 4 | confident, groovy | | explicit
    Revvin' | 2018 | Wizville | 5 | energetic, aggressive | | explicit; with Dizzee Rascal
- name: Flohio
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [hip hop, uk hip hop, grime]
  moods: [energetic, aggressive, dark]
  sound: breathless Bermondsey volleys over industrial club beats
  kin: [Little Simz, Novelist, Rico Nasty, Skepta, Jeshi, Leikeli47, Dizzee Rascal]
  tracks: |
    10 More Rounds | 2018 | Wild Yout | 5 | aggressive, energetic | | explicit
    Bands | 2018 | | 4 | dark, confident | money | explicit
    Unveiled | 2020 | No Panic No Pain | 5 | heavy, aggressive | | explicit
- name: Jeshi
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [hip hop, uk hip hop, alternative hip hop]
  moods: [nocturnal, raw, melancholic]
  sound: bleary austerity-era snapshots over woozy, scuffed electronics
  kin: [The Streets, Knucks, Loyle Carner, Kojey Radical, Flohio, Vince Staples]
  beyond: [slowthai]
  tracks: |
    3210 | 2022 | Universal Credit | 3 | nocturnal, bittersweet | party | explicit
    Protein | 2022 | Universal Credit | 3 | hypnotic, confident | | explicit; with Obongjayar
    Sick | 2021 | Universal Credit | 3 | melancholic, raw | mental health | explicit
- name: Novelist
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, grime]
  moods: [energetic, raw, confident]
  sound: purist Lewisham radio-set bars over cold, skeletal beats
  kin: [Skepta, Jme, Wiley, Dizzee Rascal, AJ Tracey, Flohio, Ghetts]
  tracks: |
    Take Time | 2014 | | 4 | sparse, heavy | | with Mumdance
    Endz | 2015 | | 4 | confident, raw | city | explicit
    Nov Wait Stop Wait | 2018 | Novelist Guy | 5 | energetic, playful | music
- name: Speech Debelle
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [hip hop, uk hip hop, jazz rap]
  moods: [reflective, tender, bittersweet]
  sound: hostel-days diaries over brushed drums, clarinet and double bass
  kin: [Roots Manuva, Little Simz, Loyle Carner, The Streets, Noname, Kofi Stone]
  beyond: [Kae Tempest]
  tracks: |
    Spinnin' | 2009 | Speech Therapy | 3 | hopeful, sunny | perseverance
    The Key | 2009 | Speech Therapy | 3 | playful, groovy | growing up
    Searching | 2009 | Speech Therapy | 2 | melancholic, tender | home, loneliness | explicit
- name: Kofi Stone
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [hip hop, uk hip hop, jazz rap]
  moods: [mellow, warm, reflective]
  sound: gentle Birmingham storytelling over Sunday-morning jazz loops
  kin: [Loyle Carner, Knucks, Kota the Friend, Kojey Radical, Jehst, Little Simz, Common]
  tracks: |
    Stories in Pyjamas | 2019 | Nobody Cares Till Everybody Does | 2 | mellow, nostalgic | storytelling | explicit
    It's Ok to Cry | 2019 | Nobody Cares Till Everybody Does | 2 | tender, reflective | mental health | explicit; with Loyle Carner
    Busker Flow | 2019 | Nobody Cares Till Everybody Does | 3 | groovy, warm | music | explicit
