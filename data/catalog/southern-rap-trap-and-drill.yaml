- name: Outkast
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, southern hip hop, alternative hip hop, funk]
  moods: [groovy, playful, psychedelic]
  sound: a player and a poet riding cosmic Atlanta funk
  kin: [Goodie Mob, EARTHGANG, Big K.R.I.T., UGK, Kendrick Lamar, A Tribe Called Quest, Witchdoctor, Janelle Monáe]
  tracks: |
    Hey Ya! | 2003 | Speakerboxxx/The Love Below | 5 | happy, danceable | love, dancing | genre pop
    Ms. Jackson | 2000 | Stankonia | 3 | bittersweet, groovy | heartbreak, family | explicit
    B.O.B. | 2000 | Stankonia | 5 | energetic, euphoric | | explicit
    ATLiens | 1996 | ATLiens | 3 | groovy, atmospheric | | explicit
    So Fresh, So Clean | 2000 | Stankonia | 3 | smooth, confident | | explicit
    Rosa Parks | 1998 | Aquemini | 4 | groovy, playful | party | explicit
    SpottieOttieDopaliscious | 1998 | Aquemini | 2 | nocturnal, smooth | storytelling, night | explicit
    Prototype | 2003 | Speakerboxxx/The Love Below | 2 | dreamy, romantic | love | genre neo soul
    13th Floor/Growing Old | 1996 | ATLiens | 2 | reflective, melancholic | growing up | explicit; deep
- name: Goodie Mob
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, conscious hip hop, dirty south]
  moods: [reflective, raw, spiritual]
  sound: gospel-stained Atlanta testimony over humid, organic beats
  kin: [Outkast, Witchdoctor, UGK, 8Ball & MJG, Big K.R.I.T., Scarface, EARTHGANG]
  tracks: |
    Cell Therapy | 1995 | Soul Food | 3 | eerie, tense | protest | explicit
    Soul Food | 1995 | Soul Food | 3 | warm, groovy | home | explicit
    Black Ice (Sky High) | 1998 | Still Standing | 3 | hypnotic, groovy | | explicit; with Outkast
- name: UGK
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, gangsta rap, dirty south]
  moods: [groovy, smooth, confident]
  sound: drawled Texas street wisdom over church organ and blues guitar
  kin: [8Ball & MJG, Scarface, Geto Boys, Big K.R.I.T., Z-Ro, Outkast, Devin The Dude]
  tracks: |
    Int'l Players Anthem (I Choose You) | 2007 | Underground Kingz | 4 | triumphant, euphoric | wedding | explicit; with Outkast
    One Day | 1996 | Ridin' Dirty | 2 | melancholic, reflective | death | explicit
    Murder | 1996 | Ridin' Dirty | 4 | aggressive, confident | crime | explicit
    Diamonds & Wood | 1996 | Ridin' Dirty | 2 | mellow, smooth | road | explicit; deep
- name: Geto Boys
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, gangsta rap, horrorcore]
  moods: [dark, raw, angry]
  sound: paranoid Fifth Ward confessions over slow, bluesy funk
  kin: [Scarface, UGK, N.W.A, Ice Cube, 8Ball & MJG, Z-Ro, Three 6 Mafia]
  tracks: |
    Mind Playing Tricks on Me | 1991 | We Can't Be Stopped | 3 | dark, melancholic | mental health, halloween | explicit
    Damn It Feels Good to Be a Gangsta | 1992 | Uncut Dope | 2 | mellow, confident | crime | explicit; from Office Space
    Six Feet Deep | 1993 | Till Death Do Us Part | 2 | sad, reflective | grief | explicit
- name: Scarface
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, gangsta rap]
  moods: [dark, reflective, melancholic]
  sound: a graveside baritone weighing death, guilt and God
  kin: [Geto Boys, UGK, 2Pac, Z-Ro, Devin The Dude, 8Ball & MJG, Freddie Gibbs]
  tracks: |
    I Seen a Man Die | 1994 | The Diary | 2 | dark, eerie | death | explicit
    On My Block | 2002 | The Fix | 3 | nostalgic, warm | home | explicit
    Smile | 1997 | The Untouchable | 2 | bittersweet, reflective | perseverance | explicit; with 2Pac
- name: Three 6 Mafia
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, memphis rap, crunk, dirty south]
  moods: [dark, aggressive, hypnotic]
  sound: horror-film loops, triplet flows and riot-starting Memphis chants
  kin: [Tommy Wright III, 8Ball & MJG, UGK, "$uicideboy$", Young Dolph, Gucci Mane]
  beyond: [Project Pat]
  tracks: |
    Stay Fly | 2005 | Most Known Unknown | 4 | energetic, hypnotic | party | explicit; with Young Buck; with 8Ball & MJG
    Sippin' on Some Syrup | 2000 | When the Smoke Clears: Sixty 6, Sixty 1 | 3 | hypnotic, nocturnal | addiction | explicit; with UGK
    Poppin' My Collar | 2005 | Most Known Unknown | 3 | confident, groovy | money | explicit
    Late Nite Tip | 1996 | Chapter 1: The End | 2 | eerie, nocturnal | desire | explicit
    Tear da Club Up '97 | 1997 | Chapter 2: World Domination | 5 | aggressive, dark | party | explicit
- name: 8Ball & MJG
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, southern hip hop, memphis rap, gangsta rap, dirty south]
  moods: [smooth, groovy, nocturnal]
  sound: Orange Mound player tales over velour, slow-rolling soul
  kin: [UGK, Three 6 Mafia, Scarface, Big K.R.I.T., Goodie Mob, Too $hort, Devin The Dude]
  tracks: |
    Space Age Pimpin' | 1995 | On Top of the World | 2 | smooth, sensual | desire | explicit
    Comin' Out Hard | 1993 | Comin' Out Hard | 3 | groovy, confident | crime | explicit
    You Don't Want Drama | 2004 | Living Legends | 4 | aggressive, energetic | party | explicit
- name: Lil Wayne
  aliases: [Weezy]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, southern hip hop, pop rap, trap]
  moods: [confident, playful, energetic]
  sound: croaking free-associative punchlines tumbling out by the hundred
  kin: [Young Thug, Drake, Nicki Minaj, T.I., Juvenile, Rick Ross, Future, Gucci Mane, 8Ball & MJG, Z-Ro]
  tracks: |
    A Milli | 2008 | Tha Carter III | 4 | confident, hypnotic | money | explicit
    Lollipop | 2008 | Tha Carter III | 3 | sensual, danceable | desire | explicit; with Static Major
    6 Foot 7 Foot | 2010 | Tha Carter IV | 5 | energetic, confident | | explicit; with Cory Gunz
    Mirror | 2011 | Tha Carter IV | 2 | reflective, melancholic | identity | explicit; with Bruno Mars
    Go DJ | 2004 | Tha Carter | 4 | confident, danceable | | explicit
    Hustler Musik | 2005 | Tha Carter II | 3 | smooth, reflective | perseverance | explicit
    How to Love | 2011 | Tha Carter IV | 2 | tender,mellow | love
    Tie My Hands | 2008 | Tha Carter III | 2 | sad, hopeful | home, protest | explicit; deep; with Robin Thicke
- name: T.I.
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, trap]
  moods: [confident, triumphant, energetic]
  sound: a quick, kingly Bankhead drawl over towering synth fanfares
  kin: [Jeezy, Ludacris, Lil Wayne, Rick Ross, Gucci Mane, UGK, Big K.R.I.T., 8Ball & MJG, Z-Ro]
  tracks: |
    Whatever You Like | 2008 | Paper Trail | 3 | smooth, confident | money, desire | explicit
    Live Your Life | 2008 | Paper Trail | 4 | anthemic, uplifting | self-belief | explicit; with Rihanna
    What You Know | 2006 | King | 4 | triumphant, epic | | explicit
    Bring Em Out | 2004 | Urban Legend | 5 | energetic, confident | party | explicit
    Rubber Band Man | 2003 | Trap Muzik | 4 | triumphant, playful | money | explicit
- name: Ludacris
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, pop rap, dirty south]
  moods: [funny, energetic, confident]
  sound: booming, over-enunciated punchlines on elbow-throwing club beats
  kin: [T.I., Nelly, Busta Rhymes, Missy Elliott, Outkast, Lil Wayne, Juvenile, 8Ball & MJG, Z-Ro]
  tracks: |
    Move Bitch | 2001 | Word of Mouf | 5 | aggressive, energetic | | explicit; with Mystikal
    Act a Fool | 2003 | | 5 | energetic, playful | road | explicit; from 2 Fast 2 Furious
    Stand Up | 2003 | Chicken-n-Beer | 4 | danceable, funny | party | explicit; with Shawnna
    What's Your Fantasy | 2000 | Back for the First Time | 4 | playful, danceable | desire | explicit; with Shawnna
    Rollout (My Business) | 2001 | Word of Mouf | 4 | confident, funny | money | explicit
- name: Missy Elliott
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, pop rap, r&b, southern hip hop]
  moods: [playful, quirky, danceable]
  sound: backwards hooks and rude noises over Timbaland's futurist bounce
  kin: [Busta Rhymes, Aaliyah, Tierra Whack, Doechii, Lil' Kim, Leikeli47, Ciara, Ludacris]
  tracks: |
    Get Ur Freak On | 2001 | Miss E... So Addictive | 4 | danceable, quirky | dancing | explicit
    Work It | 2002 | Under Construction | 4 | playful, danceable | desire | explicit
    Lose Control | 2005 | The Cookbook | 5 | energetic, danceable | dancing | explicit; with Ciara; with Fatman Scoop
    The Rain (Supa Dupa Fly) | 1997 | Supa Dupa Fly | 2 | hypnotic, quirky | rain | explicit
    Sock It 2 Me | 1997 | Supa Dupa Fly | 3 | groovy, sensual | desire | explicit; with Da Brat
- name: Juvenile
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, bounce, dirty south]
  moods: [danceable, confident, raw]
  sound: a bluesy Magnolia drawl over Mannie Fresh's skittering bounce
  kin: [Lil Wayne, Ludacris, UGK, Three 6 Mafia, Nelly, T.I., Curren$y]
  tracks: |
    Back That Azz Up | 1998 | 400 Degreez | 5 | danceable, energetic | dancing | explicit; with Mannie Fresh; with Lil Wayne
    Slow Motion | 2003 | Juve the Great | 2 | sensual, smooth | desire | explicit; with Soulja Slim
    Ha | 1998 | 400 Degreez | 4 | raw, quirky | city | explicit
- name: Nelly
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, r&b, midwest hip hop]
  moods: [playful, danceable, sunny]
  sound: singsong St. Louis twang built from playground chants
  kin: [Ludacris, 50 Cent, T.I., Usher, Juvenile, Smino, Missy Elliott]
  tracks: |
    Hot in Herre | 2002 | Nellyville | 4 | danceable, playful | party | explicit
    Dilemma | 2002 | Nellyville | 2 | romantic, smooth | longing | explicit; with Kelly Rowland
    Ride wit Me | 2000 | Country Grammar | 3 | sunny, happy | money, road | explicit; with City Spud
    Country Grammar (Hot Shit) | 2000 | Country Grammar | 4 | playful, groovy | city | explicit
    Just a Dream | 2010 | 5.0 | 3 | bittersweet, anthemic | heartbreak
- name: Big K.R.I.T.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, conscious hip hop]
  moods: [warm, reflective, groovy]
  sound: self-produced Mississippi soul torn between subwoofers and scripture
  kin: [UGK, Outkast, 8Ball & MJG, Curren$y, Goodie Mob, Isaiah Rashad, J. Cole]
  tracks: |
    Mt. Olympus | 2014 | | 4 | angry, epic | self-belief | explicit
    The Vent | 2011 | Return of 4Eva | 1 | sad, reflective | grief | explicit
    Drinking Sessions | 2017 | 4eva Is a Mighty Long Time | 2 | melancholic, passionate | drinking, mental health | explicit
- name: Devin The Dude
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, southern hip hop, g-funk]
  moods: [mellow, funny, smooth]
  sound: hangdog stoner comedy crooned over lazy Houston funk
  kin: [Curren$y, UGK, Scarface, Z-Ro, Snoop Dogg, Suga Free, Larry June]
  tracks: |
    Doobie Ashtray | 2002 | Just Tryin' ta Live | 2 | mellow, bittersweet | loneliness | explicit
    Lacville '79 | 2002 | Just Tryin' ta Live | 2 | funny, mellow | road | explicit
    What a Job | 2007 | Waitin' to Inhale | 2 | warm, smooth | work, music | explicit; with Snoop Dogg; with André 3000
- name: Curren$y
  aliases: [Currensy]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, jazz rap]
  moods: [mellow, smooth, confident]
  sound: horizontal musings on cars and weed over plush live loops
  kin: [Larry June, Wiz Khalifa, Devin The Dude, Freddie Gibbs, Big K.R.I.T., Action Bronson, Boldy James]
  tracks: |
    Breakfast | 2010 | Pilot Talk | 2 | mellow, sunny | morning | explicit
    King Kong | 2010 | Pilot Talk | 3 | confident, smooth | | explicit
    Michael Knight | 2010 | Pilot Talk II | 3 | smooth, groovy | | explicit
- name: Isaiah Rashad
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, alternative hip hop]
  moods: [mellow, reflective, nocturnal]
  sound: mumbled Tennessee blues over humid, slow-rolling soul
  kin: [Smino, Kendrick Lamar, Mick Jenkins, EARTHGANG, Outkast, Saba, SZA, Big K.R.I.T.]
  tracks: |
    4r Da Squaw | 2016 | The Sun's Tirade | 2 | mellow, bittersweet | growing up, family | explicit
    Headshots (4r Da Locals) | 2021 | The House Is Burning | 3 | smooth, groovy | | explicit
    Heavenly Father | 2014 | Cilvia Demo | 2 | melancholic, warm | mental health, faith | explicit
    Free Lunch | 2016 | The Sun's Tirade | 3 | groovy, mellow | | explicit
- name: Gucci Mane
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, trap]
  moods: [confident, playful, dark]
  sound: congested, whimsical dope-boy wordplay over tinkling keys and 808s
  kin: [Jeezy, Young Dolph, Migos, Future, Young Thug, Chief Keef, 21 Savage, Young Nudy, Maxo Kream]
  tracks: |
    I Get the Bag | 2017 | Mr. Davis | 3 | confident, hypnotic | money | explicit; with Migos
    Lemonade | 2009 | The State vs. Radric Davis | 4 | playful, confident | money | explicit
    Wake Up in the Sky | 2018 | Evil Genius | 3 | smooth, confident | party | explicit; with Bruno Mars; with Kodak Black
    First Day Out | 2009 | Writing on the Wall | 3 | dark, raw | crime | explicit
- name: Jeezy
  aliases: [Young Jeezy]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, trap]
  moods: [triumphant, confident, heavy]
  sound: rasping motivational speeches over gothic synth brass
  kin: [T.I., Gucci Mane, Rick Ross, Young Dolph, Lil Wayne, Nipsey Hussle, Future]
  tracks: |
    Put On | 2008 | The Recession | 4 | epic, triumphant | city | explicit; with Kanye West
    Soul Survivor | 2005 | Let's Get It: Thug Motivation 101 | 3 | dark, anthemic | crime, perseverance | explicit; with Akon
    My President | 2008 | The Recession | 4 | triumphant, anthemic | history | explicit; with Nas
- name: Rick Ross
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, trap, gangsta rap, mafioso rap]
  moods: [confident, lush, triumphant]
  sound: grunted kingpin fantasies over yacht-sized orchestral soul
  kin: [Jeezy, JAY-Z, T.I., Pusha T, Lil Wayne, Nipsey Hussle, Gucci Mane, Boldy James, Roc Marciano]
  tracks: |
    Hustlin' | 2006 | Port of Miami | 4 | confident, heavy | money, work | explicit
    Aston Martin Music | 2010 | Teflon Don | 2 | smooth, nocturnal | road, love | explicit; with Drake; with Chrisette Michele
    B.M.F. (Blowin' Money Fast) | 2010 | Teflon Don | 4 | aggressive, heavy | money, crime | explicit; with Styles P
    Stay Schemin' | 2012 | Rich Forever | 3 | dark, nocturnal | friendship | explicit; with Drake; with French Montana
- name: Future
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, trap, southern hip hop]
  moods: [dark, hypnotic, confident]
  sound: numb Auto-Tuned blues slurred over cavernous Atlanta 808s
  kin: [Young Thug, Metro Boomin, Gunna, 21 Savage, Travis Scott, Lil Baby, Gucci Mane, LUCKI]
  tracks: |
    Mask Off | 2017 | FUTURE | 3 | hypnotic, nocturnal | addiction, money | explicit
    Life Is Good | 2020 | High Off Life | 3 | confident, dark | money | explicit; with Drake
    Like That | 2024 | WE DON'T TRUST YOU | 4 | aggressive, confident | | explicit; with Metro Boomin; with Kendrick Lamar
    WAIT FOR U | 2022 | I NEVER LIKED YOU | 2 | melancholic, smooth | longing | explicit; with Drake; with Tems
    March Madness | 2015 | 56 Nights | 4 | euphoric, hypnotic | money | explicit
    Codeine Crazy | 2014 | Monster | 2 | melancholic, psychedelic | addiction | explicit
    Thought It Was a Drought | 2015 | DS2 | 3 | dark, hypnotic | addiction | explicit
    Use Me | 2017 | HNDRXX | 2 | atmospheric, melancholic | love | explicit; deep
- name: Young Thug
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop]
  moods: [quirky, playful, energetic]
  sound: squawks, yelps and liquid melodies that bend words out of shape
  kin: [Gunna, Future, Lil Baby, Lil Wayne, Travis Scott, Lil Uzi Vert, Playboi Carti, LUCKI, Young Nudy]
  tracks: |
    The London | 2019 | So Much Fun | 3 | smooth, nocturnal | money | explicit; with J. Cole; with Travis Scott
    Hot | 2019 | So Much Fun | 4 | triumphant, confident | money | explicit; with Gunna
    Best Friend | 2015 | Slime Season | 4 | quirky, playful | friendship | explicit
    Digits | 2016 | Slime Season 3 | 4 | energetic, confident | money | explicit
    Wyclef Jean | 2016 | JEFFERY | 3 | sunny, quirky | money | explicit
- name: Migos
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop]
  moods: [confident, energetic, playful]
  sound: triplet flows and ricocheting ad-libs passed among three relatives
  kin: [Gucci Mane, Future, Young Thug, 21 Savage, Rae Sremmurd, Travis Scott, Cardi B, Young Nudy, Maxo Kream]
  tracks: |
    Bad and Boujee | 2016 | Culture | 3 | confident, hypnotic | money | explicit; with Lil Uzi Vert
    Stir Fry | 2017 | Culture II | 4 | danceable, playful | money | explicit
    T-Shirt | 2017 | Culture | 3 | hypnotic, dark | crime | explicit
    Walk It Talk It | 2018 | Culture II | 4 | confident, danceable | | explicit; with Drake
    Versace | 2013 | Y.R.N. | 4 | playful, hypnotic | money | explicit
- name: Travis Scott
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, trap, southern hip hop, pop rap]
  moods: [psychedelic, dark, energetic]
  sound: Auto-Tuned haze and sudden beat switches built for mosh pits
  kin: [Don Toliver, Kid Cudi, Future, Kanye West, Metro Boomin, Young Thug, A$AP Rocky, Playboi Carti, LUCKI, Young Nudy]
  tracks: |
    SICKO MODE | 2018 | ASTROWORLD | 4 | energetic, dark | | explicit; with Drake
    goosebumps | 2016 | Birds in the Trap Sing McKnight | 3 | hypnotic, dark | desire | explicit; with Kendrick Lamar
    FE!N | 2023 | UTOPIA | 5 | aggressive, hypnotic | | explicit; with Playboi Carti
    HIGHEST IN THE ROOM | 2019 | | 3 | atmospheric, psychedelic | love | explicit
    Antidote | 2015 | Rodeo | 3 | nocturnal, hypnotic | party | explicit
    90210 | 2015 | Rodeo | 2 | dreamy, reflective | family, money | explicit; with Kacy Hill
    ASTROTHUNDER | 2018 | ASTROWORLD | 2 | dreamy, psychedelic | longing | explicit; deep
    COFFEE BEAN | 2018 | ASTROWORLD | 2 | reflective, melancholic | love | explicit; deep
- name: 21 Savage
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop, gangsta rap]
  moods: [dark, eerie, confident]
  sound: whispered deadpan threats over slasher-film trap beats
  kin: [Metro Boomin, Young Nudy, Future, Gucci Mane, Lil Baby, Migos, Lil Durk]
  tracks: |
    a lot | 2018 | i am > i was | 2 | reflective, smooth | perseverance | explicit; with J. Cole
    Bank Account | 2017 | Issa Album | 3 | dark, confident | money | explicit
    redrum | 2024 | american dream | 4 | eerie, aggressive | crime | explicit
    No Heart | 2016 | Savage Mode | 3 | dark, sparse | crime, growing up | explicit; with Metro Boomin
    Runnin | 2020 | SAVAGE MODE II | 3 | eerie, dark | crime | explicit; with Metro Boomin
- name: Lil Baby
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop]
  moods: [confident, energetic, reflective]
  sound: breathless, warbling run-on verses about making it out
  kin: [Gunna, Young Thug, Lil Durk, Future, Polo G, 21 Savage, Migos, LUCKI, Young Nudy]
  tracks: |
    Drip Too Hard | 2018 | Drip Harder | 3 | confident, hypnotic | money | explicit; with Gunna
    Freestyle | 2017 | Too Hard | 4 | confident, energetic | perseverance | explicit
    Yes Indeed | 2018 | Harder Than Ever | 4 | confident, energetic | money | explicit; with Drake
    The Bigger Picture | 2020 | | 3 | passionate, reflective | protest | explicit
    Emotionally Scarred | 2020 | My Turn | 3 | melancholic, reflective | perseverance | explicit
- name: Gunna
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop, melodic rap]
  moods: [smooth, hypnotic, confident]
  sound: placid designer-label melodies gliding over rippling guitar loops
  kin: [Young Thug, Lil Baby, Future, Don Toliver, Travis Scott, Lil Uzi Vert, Metro Boomin, LUCKI, Young Nudy]
  tracks: |
    fukumean | 2023 | a Gift & a Curse | 4 | confident, hypnotic | | explicit
    pushin P | 2022 | DS4EVER | 3 | hypnotic, sparse | money | explicit; with Future; with Young Thug
    DOLLAZ ON MY HEAD | 2020 | WUNNA | 3 | smooth, confident | money | explicit; with Young Thug
- name: Metro Boomin
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, southern hip hop]
  moods: [dark, cinematic, nocturnal]
  sound: haunted bells and blockbuster 808s behind a rotating cast
  kin: [21 Savage, Future, Travis Scott, Don Toliver, Young Thug, Gunna, Migos, Young Nudy, Maxo Kream]
  tracks: |
    Creepin' | 2022 | HEROES & VILLAINS | 3 | nocturnal, melancholic | heartbreak | explicit; with The Weeknd; with 21 Savage
    Superhero (Heroes & Villains) | 2022 | HEROES & VILLAINS | 4 | epic, dark | | explicit; with Future; with Chris Brown
    Space Cadet | 2018 | NOT ALL HEROES WEAR CAPES | 3 | dreamy, hypnotic | money | explicit; with Gunna
    Am I Dreaming | 2023 | | 3 | cinematic, hopeful | perseverance | with A$AP Rocky; with Roisee; from Spider-Man: Across the Spider-Verse
- name: Megan Thee Stallion
  country: US
  language: en
  voice: female
  fame: 4
  genres: [hip hop, southern hip hop, trap]
  moods: [confident, energetic, sensual]
  sound: commanding, raunchy Houston bars landing squarely on the bass
  kin: [GloRilla, Cardi B, Nicki Minaj, Doechii, Lil' Kim, Rico Nasty, Three 6 Mafia, Leikeli47, Tierra Whack]
  tracks: |
    Savage | 2020 | Suga | 4 | confident, danceable | self-belief | explicit
    Body | 2020 | Good News | 5 | danceable, energetic | self-belief | explicit
    HISS | 2024 | MEGAN | 4 | aggressive, confident | revenge | explicit
    Mamushi | 2024 | MEGAN | 3 | hypnotic, confident | money | explicit; with Yuki Chiba
    Big Ole Freak | 2018 | Tina Snow | 3 | sensual, confident | desire | explicit
- name: GloRilla
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, southern hip hop, trap, crunk]
  moods: [confident, energetic, anthemic]
  sound: deep-voiced Memphis pep talks made for shouting with friends
  kin: [Megan Thee Stallion, Cardi B, Three 6 Mafia, Young Dolph, Rico Nasty, Chief Keef, Doechii]
  tracks: |
    F.N.F. (Let's Go) | 2022 | | 5 | energetic, anthemic | freedom, friendship | explicit; with Hitkidd
    Yeah Glo! | 2024 | Ehhthang Ehhthang | 5 | triumphant, confident | self-belief | explicit
    TGIF | 2024 | GLORIOUS | 4 | confident, heavy | party, summer | explicit
- name: Chief Keef
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, drill, trap, chicago drill]
  moods: [aggressive, raw, hypnotic]
  sound: blank-eyed Chicago chants over tolling bells and rattling snares
  kin: [Lil Durk, Gucci Mane, Playboi Carti, Pop Smoke, Polo G, LUCKI, Lil Uzi Vert]
  tracks: |
    Love Sosa | 2012 | Finally Rich | 4 | anthemic, dark | crime | explicit
    I Don't Like | 2012 | Finally Rich | 4 | aggressive, heavy | | explicit; with Lil Reese
    Faneto | 2014 | Back from the Dead 2 | 5 | aggressive, raw | crime | explicit
    Hate Bein' Sober | 2012 | Finally Rich | 4 | anthemic, playful | party, addiction | explicit; with 50 Cent; with Wiz Khalifa
- name: Pop Smoke
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, drill, east coast hip hop, trap, new york drill]
  moods: [dark, confident, energetic]
  sound: a gravel-pit Brooklyn growl over sliding London basslines
  kin: ["50 Cent", Central Cee, Chief Keef, Headie One, Lil Durk, Polo G, Fivio Foreign]
  tracks: |
    Dior | 2019 | Meet the Woo | 4 | dark, energetic | money, party | explicit
    For the Night | 2020 | Shoot for the Stars, Aim for the Moon | 3 | nocturnal, smooth | desire | explicit; with Lil Baby; with DaBaby
    What You Know Bout Love | 2020 | Shoot for the Stars, Aim for the Moon | 2 | romantic, smooth | love | explicit
    Welcome to the Party | 2019 | Meet the Woo | 4 | dark, aggressive | party | explicit
- name: Lil Durk
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, drill, trap, chicago drill, melodic rap]
  moods: [melancholic, raw, aggressive]
  sound: Auto-Tuned survivor's grief over mournful piano and drill drums
  kin: [Polo G, Lil Baby, Chief Keef, 21 Savage, Future, Gunna, Young Nudy, Maxo Kream]
  beyond: [King Von]
  tracks: |
    All My Life | 2023 | Almost Healed | 3 | hopeful, uplifting | perseverance | explicit; with J. Cole
    Viral Moment | 2020 | Just Cause Y'all Waited 2 | 3 | melancholic, reflective | friendship | explicit
    AHHH HA | 2022 | 7220 | 4 | aggressive, dark | revenge | explicit
- name: Polo G
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, trap, drill, chicago drill, melodic rap]
  moods: [melancholic, reflective, passionate]
  sound: clear-voiced Chicago trauma diaries over sad piano and guitar
  kin: [Lil Durk, Juice WRLD, Lil Baby, Chief Keef, Pop Smoke, 2Pac]
  beyond: [Lil Tjay]
  tracks: |
    RAPSTAR | 2021 | Hall of Fame | 3 | melancholic, confident | money, mental health | explicit
    Pop Out | 2019 | Die a Legend | 3 | dark, anthemic | crime | explicit; with Lil Tjay
    21 | 2020 | THE GOAT | 3 | reflective, melancholic | grief | explicit
- name: Young Dolph
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, trap]
  moods: [confident, funny, heavy]
  sound: booming self-made boasts delivered with dry Memphis humour
  kin: [Gucci Mane, Jeezy, Three 6 Mafia, GloRilla, Maxo Kream, 21 Savage]
  beyond: [Key Glock]
  tracks: |
    Major | 2018 | Role Model | 4 | confident, heavy | money | explicit; with Key Glock
    100 Shots | 2017 | Bulletproof | 3 | confident, tense | crime | explicit
    Preach | 2014 | High Class Street Music 4 | 3 | confident, raw | money | explicit
- name: Tommy Wright III
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, southern hip hop, memphis rap, horrorcore]
  moods: [raw, eerie, hypnotic]
  sound: frantic tongue-twisting threats through thick four-track cassette hiss
  kin: [Three 6 Mafia, Lil Ugly Mane, 8Ball & MJG, "$uicideboy$", BONES, Denzel Curry]
  beyond: [DJ Spanish Fly]
  tracks: |
    Meet Yo Maker | | | 4 | eerie, raw | death, crime | explicit
    Still Pimpin | | | 4 | hypnotic, raw | crime | explicit
    Runnin-N-Gunnin | 1995 | Runnin-N-Gunnin | 4 | tense, raw | crime | explicit
- name: Z-Ro
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, southern hip hop, gangsta rap, chopped and screwed]
  moods: [melancholic, lonely, smooth]
  sound: a bottomless Houston baritone singing the blues of trusting nobody
  kin: [Scarface, UGK, Devin The Dude, Geto Boys, Maxo Kream, Big K.R.I.T., 2Pac]
  tracks: |
    Mo City Don | 2005 | Let the Truth Be Told | 3 | confident, groovy | city | explicit
    I Hate U Bitch | 2004 | The Life of Joseph W. McVey | 2 | sad, smooth | heartbreak | explicit
    25 Lighters | 2008 | Crack | 3 | groovy, confident | | explicit
- name: Maxo Kream
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, southern hip hop, trap]
  moods: [raw, reflective, dark]
  sound: unsparing family crime histories in a burly, rolling flow
  kin: [Denzel Curry, Vince Staples, Freddie Gibbs, Young Dolph, Z-Ro, JID, ScHoolboy Q]
  tracks: |
    Roaches | 2018 | Punken | 3 | reflective, raw | family, growing up | explicit
    Meet Again | 2019 | Brandon Banks | 3 | melancholic, smooth | friendship, crime | explicit
    Grannies | 2017 | Punken | 3 | hypnotic, reflective | family, storytelling | explicit
- name: Young Nudy
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, trap, southern hip hop]
  moods: [hypnotic, eerie, playful]
  sound: slippery East Atlanta menace over woozy video-game beats
  kin: [21 Savage, Playboi Carti, Gucci Mane, Young Thug, LUCKI, Drakeo the Ruler, Future]
  tracks: |
    Peaches & Eggplants | 2023 | Gumbo | 4 | danceable, hypnotic | desire | explicit; with 21 Savage
    EA | 2017 | SlimeBall 2 | 3 | dark, hypnotic | crime | explicit; with 21 Savage
    Yeah Yeah | 2016 | SlimeBall | 3 | hypnotic, playful | | explicit
- name: Denzel Curry
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, trap, hardcore hip hop, trap metal]
  moods: [aggressive, energetic, dark]
  sound: throat-shredding Carol City intensity with anime references and blown bass
  kin: [JID, JPEGMAFIA, Rico Nasty, Vince Staples, Maxo Kream, XXXTENTACION, Three 6 Mafia]
  tracks: |
    Ultimate | 2015 | 32 Zel/Planet Shrooms | 5 | aggressive, energetic | self-belief | explicit
    Walkin | 2022 | Melt My Eyez See Your Future | 3 | reflective, confident | perseverance | explicit
    RICKY | 2019 | ZUU | 4 | energetic, heavy | family | explicit
    CLOUT COBAIN | 2018 | TA13OO | 3 | dark, melancholic | mental health | explicit
- name: JID
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, conscious hip hop]
  moods: [energetic, complex, reflective]
  sound: reedy, hairpin-turn flows telling East Atlanta family stories
  kin: [EARTHGANG, J. Cole, Kendrick Lamar, Denzel Curry, Smino, Saba, Isaiah Rashad]
  tracks: |
    Surround Sound | 2022 | The Forever Story | 4 | confident, energetic | | explicit; with 21 Savage; with Baby Tate
    NEVER | 2016 | The Never Story | 4 | dark, energetic | money | explicit
    151 Rum | 2018 | DiCaprio 2 | 5 | tense, energetic | city | explicit
    Kody Blu 31 | 2022 | The Forever Story | 2 | spiritual, bittersweet | grief, perseverance | explicit
- name: EARTHGANG
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, alternative hip hop]
  moods: [quirky, groovy, psychedelic]
  sound: two elastic voices running a soulful Atlanta carnival
  kin: [JID, Outkast, Smino, Goodie Mob, Isaiah Rashad, J. Cole, Mick Jenkins]
  tracks: |
    Meditate | 2017 | Rags | 3 | reflective, groovy | identity | explicit; with JID
    UP | 2019 | Mirrorland | 4 | quirky, energetic | | explicit
    This Side | 2019 | Mirrorland | 2 | mellow, psychedelic | | explicit
- name: Witchdoctor
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, southern hip hop, conscious hip hop]
  moods: [spiritual, atmospheric, reflective]
  sound: swampy Dungeon Family prayers chanted over humid funk
  kin: [Goodie Mob, Outkast, EARTHGANG, Big K.R.I.T., 8Ball & MJG, UGK, Scarface]
  tracks: |
    Holiday | 1998 | A S.W.A.T. Healin' Ritual | 3 | groovy, atmospheric | | explicit
    Heaven Comin' | 1998 | A S.W.A.T. Healin' Ritual | 2 | spiritual, reflective | faith | explicit
- name: Rae Sremmurd
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, trap, pop rap]
  moods: [playful, energetic, euphoric]
  sound: two brothers' squeaky party hooks over icy, floating beats
  kin: [Migos, Young Thug, Post Malone, Lil Uzi Vert, Future, Travis Scott, Gucci Mane, Young Nudy, Maxo Kream]
  tracks: |
    Black Beatles | 2016 | SremmLife 2 | 3 | hypnotic, euphoric | party | explicit; with Gucci Mane
    No Type | 2014 | SremmLife | 3 | sparse, confident | money | explicit
    Swang | 2016 | SremmLife 2 | 3 | dreamy, playful | party | explicit
    Powerglide | 2018 | SR3MM | 4 | energetic, danceable | road, party | explicit; with Juicy J
- name: Lil Jon
  aliases: [Lil Jon & The East Side Boyz]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, crunk]
  moods: [aggressive, energetic]
  sound: screamed commands over whistling synths and 808s
  kin: [Ying Yang Twins, Three 6 Mafia, Ludacris, Waka Flocka Flame, Pitbull, T.I., Soulja Boy, Tommy Wright III]
  tracks: |
    Get Low | 2002 | Kings of Crunk | 5 | energetic | party | with Ying Yang Twins; explicit
    Snap Yo Fingers | 2006 | | 4 | danceable | dancing | with E-40; explicit
    What U Gon' Do | 2004 | Crunk Juice | 5 | aggressive | | with Lil Scrappy; explicit
- name: Ying Yang Twins
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, crunk]
  moods: [energetic, playful]
  sound: yapping strip-club chants, shouted or whispered
  kin: [Lil Jon, Ludacris, "2 Live Crew", Three 6 Mafia, Juvenile, Soulja Boy, Nelly]
  tracks: |
    Salt Shaker | 2003 | Me & My Brother | 5 | danceable | party | with Lil Jon; explicit
    Wait (The Whisper Song) | 2005 | U.S.A. (United State of Atlanta) | 3 | sparse | desire | explicit
    Whistle While You Twurk | 2000 | Thug Walkin' | 4 | playful | dancing | explicit
- name: Soulja Boy
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, snap, pop rap]
  moods: [playful, confident]
  sound: bedroom-made steel-drum beats and dance instructions
  kin: [Lil B, Lil Jon, Gucci Mane, Ying Yang Twins, T-Pain, Chief Keef, Rae Sremmurd]
  tracks: |
    Crank That (Soulja Boy) | 2007 | souljaboytellem.com | 4 | danceable | dancing
    Kiss Me Thru the Phone | 2008 | iSouljaBoyTellem | 3 | romantic | longing | with Sammie
    Turn My Swag On | 2008 | iSouljaBoyTellem | 3 | triumphant | self-belief
- name: Waka Flocka Flame
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, trap]
  moods: [aggressive, energetic]
  sound: roared ad-libs over apocalyptic brass and hi-hats
  kin: [Gucci Mane, Chief Keef, Lil Jon, Jeezy, Rick Ross, Migos, "2 Chainz"]
  tracks: |
    No Hands | 2010 | Flockaveli | 4 | danceable | party | with Roscoe Dash; with Wale; explicit
    Hard in da Paint | 2010 | Flockaveli | 5 | aggressive | | explicit
    Grove St. Party | 2010 | Flockaveli | 4 | confident | party | explicit
- name: Chamillionaire
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, dirty south]
  moods: [confident, groovy]
  sound: sing-song double time from the Houston mixtape scene
  kin: [UGK, Z-Ro, T.I., Ludacris, Bone Thugs-N-Harmony, Scarface, Lil Wayne]
  tracks: |
    Ridin' | 2005 | The Sound of Revenge | 4 | confident | crime | with Krayzie Bone; explicit
    Turn It Up | 2005 | The Sound of Revenge | 4 | confident | | with Lil' Flip; explicit
    Hip Hop Police | 2007 | Ultimate Victory | 3 | tense | storytelling | with Slick Rick
- name: Kevin Gates
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, southern hip hop, trap]
  moods: [raw, passionate]
  sound: gruff, melodic oversharing from Baton Rouge
  kin: [YoungBoy Never Broke Again, Kodak Black, Future, Lil Durk, Gucci Mane, Z-Ro, Lil Baby]
  tracks: |
    2 Phones | 2015 | Islah | 4 | confident | money | explicit
    Really Really | 2015 | Islah | 3 | confident | | explicit
    I Don't Get Tired | 2014 | Luca Brasi 2 | 4 | triumphant | work | with August Alsina; explicit
- name: YoungBoy Never Broke Again
  aliases: [NBA YoungBoy]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, southern hip hop, trap, melodic rap]
  moods: [raw, aggressive]
  sound: wounded wailing and threats at a relentless pace
  kin: [Kevin Gates, Kodak Black, Lil Durk, Polo G, Lil Baby, Young Thug, Juice WRLD]
  tracks: |
    Outside Today | 2018 | Until Death Call My Name | 3 | melancholic | | explicit
    No Smoke | 2017 | AI YoungBoy | 4 | aggressive | crime | explicit
    Make No Sense | 2019 | AI YoungBoy 2 | 4 | confident | money | explicit
- name: Big Freedia
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, bounce]
  moods: [energetic, danceable]
  sound: booming New Orleans dance commands at machine-gun speed
  kin: [Juvenile, "2 Live Crew", Lil Jon, Missy Elliott, Lizzo, Megan Thee Stallion, Ying Yang Twins]
  tracks: |
    Explode | 2014 | Just Be Free | 5 | energetic | dancing
    Karaoke | 2018 | 3rd Ward Bounce | 5 | danceable | party | with Lizzo; explicit
    Gin in My System | | | 5 | energetic | drinking | explicit
- name: Kordhell
  country: GB
  voice: none
  fame: 3
  genres: [hip hop, phonk]
  moods: [aggressive, dark]
  sound: distorted cowbell riffs for drifting and deadlifts
  kin: [DVRST, Ghostemane, "$uicideboy$", Three 6 Mafia, Tommy Wright III, BONES, Carpenter Brut]
  tracks: |
    Murder in My Mind | 2022 | | 5 | aggressive | | vocal; voice male; language en; explicit
    Live Another Day | 2021 | | 5 | dark | | vocal; voice male; language en; explicit
    Killers from the Northside | 2021 | | 5 | aggressive | | vocal; voice male; language en; explicit
- name: DVRST
  country: RU
  voice: none
  fame: 2
  genres: [hip hop, phonk]
  moods: [nocturnal, hypnotic]
  sound: hazy cowbell melodies for empty night roads
  kin: [Kordhell, "$uicideboy$", BONES, Three 6 Mafia, Ghostemane, Tommy Wright III, Kavinsky]
  tracks: |
    Close Eyes | 2021 | | 4 | nocturnal, hypnotic | | vocal; voice male; language en; explicit
    Dream Space | 2021 | | 3 | dreamy, nocturnal
