- name: N.W.A
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [aggressive, rebellious, raw]
  sound: profane Compton dispatches over sirens and slamming funk breaks
  kin: [Ice Cube, Dr. Dre, Above The Law, Public Enemy, Geto Boys, Cypress Hill, 2Pac]
  tracks: |
    Straight Outta Compton | 1988 | Straight Outta Compton | 5 | aggressive, raw | city, crime | explicit
    Fuck tha Police | 1988 | Straight Outta Compton | 4 | angry, rebellious | protest | explicit
    Express Yourself | 1988 | Straight Outta Compton | 4 | groovy, confident | identity
    Gangsta Gangsta | 1988 | Straight Outta Compton | 4 | aggressive, groovy | crime | explicit
- name: Dr. Dre
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, west coast hip hop, gangsta rap, g-funk]
  moods: [confident, groovy, dark]
  sound: whining synths and immaculate low end built for lowriders
  kin: [Snoop Dogg, Ice Cube, N.W.A, Warren G, 2Pac, DJ Quik, The Game, Eminem, Above The Law]
  tracks: |
    Still D.R.E. | 1999 | 2001 | 3 | confident, groovy | self-belief | explicit; with Snoop Dogg
    Nuthin' but a "G" Thang | 1992 | The Chronic | 3 | smooth, groovy, sunny | | explicit; with Snoop Dogg
    The Next Episode | 1999 | 2001 | 4 | confident, danceable | party | explicit; with Snoop Dogg
    Forgot About Dre | 1999 | 2001 | 4 | aggressive, confident | | explicit; with Eminem
    Let Me Ride | 1992 | The Chronic | 3 | sunny, groovy | road | explicit
    What's the Difference | 1999 | 2001 | 4 | confident, heavy | friendship | explicit; with Eminem; with Xzibit
    Xxplosive | 1999 | 2001 | 2 | smooth,groovy | | explicit
    Lil' Ghetto Boy | 1992 | The Chronic | 2 | reflective, smooth | crime | explicit; deep; with Snoop Dogg
- name: Snoop Dogg
  aliases: [Snoop Doggy Dogg]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, west coast hip hop, g-funk, gangsta rap]
  moods: [smooth, groovy, confident]
  sound: a feline Long Beach drawl reclining on rubbery funk
  kin: [Dr. Dre, Warren G, Ice Cube, DJ Quik, 2Pac, The Dove Shack, Too $hort, Wiz Khalifa]
  tracks: |
    Gin and Juice | 1993 | Doggystyle | 3 | groovy, sunny | party, drinking | explicit
    Drop It Like It's Hot | 2004 | R&G (Rhythm & Gangsta): The Masterpiece | 3 | sparse, confident | | explicit; with Pharrell Williams
    Who Am I (What's My Name)? | 1993 | Doggystyle | 4 | groovy, confident | identity | explicit
    Beautiful | 2002 | Paid tha Cost to Be da Boss | 3 | sunny, smooth | love | explicit; with Pharrell Williams
    Sensual Seduction | 2007 | Ego Trippin' | 3 | sensual, danceable | desire | explicit
    Murder Was the Case | 1993 | Doggystyle | 3 | dark, eerie | death, storytelling | explicit
    Vato | 2006 | Tha Blue Carpet Treatment | 4 | tense,groovy | crime | explicit; with B-Real
    Gz and Hustlas | 1993 | Doggystyle | 4 | groovy, playful | | explicit; deep
- name: 2Pac
  aliases: [Tupac, Tupac Shakur, Makaveli]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, west coast hip hop, gangsta rap, conscious hip hop]
  moods: [passionate, reflective, angry]
  sound: preacherly cadences swinging between tenderness, paranoia and fury
  kin: [The Notorious B.I.G., Dr. Dre, Snoop Dogg, Ice Cube, Scarface, Nas, Bone Thugs-N-Harmony, Nipsey Hussle, Above The Law]
  tracks: |
    California Love | 1995 | | 4 | danceable, anthemic | party, city | explicit; with Dr. Dre; with Roger Troutman
    Changes | 1998 | Greatest Hits | 3 | reflective, bittersweet | protest | explicit
    Dear Mama | 1995 | Me Against the World | 2 | tender, nostalgic | family
    Hit 'Em Up | 1996 | | 4 | angry, aggressive | revenge | explicit; with Outlawz
    Ambitionz az a Ridah | 1996 | All Eyez on Me | 4 | confident, dark | | explicit
    Keep Ya Head Up | 1993 | Strictly 4 My N.I.G.G.A.Z... | 3 | hopeful, warm | perseverance
    Hail Mary | 1996 | The Don Killuminati: The 7 Day Theory | 3 | dark, eerie | revenge, death | explicit
    Old School | 1995 | Me Against the World | 3 | nostalgic, groovy | music | explicit; deep
    Death Around the Corner | 1995 | Me Against the World | 3 | tense, dark | death | explicit; deep
- name: Ice Cube
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, gangsta rap, political hip hop]
  moods: [angry, confident, groovy]
  sound: scowling South Central storytelling over thick P-Funk samples
  kin: [N.W.A, Dr. Dre, Public Enemy, Snoop Dogg, Geto Boys, Cypress Hill, The Coup]
  tracks: |
    It Was a Good Day | 1992 | The Predator | 2 | mellow, smooth, sunny | storytelling, city | explicit
    Check Yo Self | 1992 | The Predator | 3 | groovy, confident | | explicit; with Das EFX
    You Know How We Do It | 1993 | Lethal Injection | 3 | smooth, groovy | city | explicit
    No Vaseline | 1991 | Death Certificate | 4 | angry, aggressive | revenge | explicit
    You Can Do It | 1999 | | 4 | danceable, energetic | party | explicit; with Mack 10
- name: Cypress Hill
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, hardcore hip hop, latin hip hop]
  moods: [dark, groovy, psychedelic]
  sound: nasal taunts and barked replies over squealing, smoke-fogged loops
  kin: [Ice Cube, Redman, Beastie Boys, Wu-Tang Clan, N.W.A, Method Man, Above The Law, House of Pain]
  tracks: |
    Insane in the Brain | 1993 | Black Sunday | 4 | energetic, playful | | explicit
    Hits from the Bong | 1993 | Black Sunday | 3 | mellow, groovy | | explicit
    How I Could Just Kill a Man | 1991 | Cypress Hill | 4 | raw, groovy | crime | explicit
    Tequila Sunrise | 1998 | IV | 3 | cinematic, groovy | crime | explicit
    Illusions | 1995 | III: Temples of Boom | 2 | eerie, psychedelic | mental health | explicit
- name: Warren G
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, g-funk]
  moods: [smooth, mellow, sunny]
  sound: easygoing street tales cruising on soft-rock and soul samples
  kin: [Snoop Dogg, The Dove Shack, Dr. Dre, DJ Quik, Coolio, Above The Law, Nate Dogg]
  tracks: |
    Regulate | 1994 | Regulate... G Funk Era | 3 | smooth, nocturnal | storytelling, crime | explicit; with Nate Dogg
    This D.J. | 1994 | Regulate... G Funk Era | 3 | sunny, nostalgic | growing up | explicit
    Do You See | 1994 | Regulate... G Funk Era | 2 | mellow, reflective | city | explicit
- name: DJ Quik
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, g-funk]
  moods: [groovy, smooth, playful]
  sound: talkbox, flutes and bawdy Compton wit in gleaming funk arrangements
  kin: [Suga Free, Dr. Dre, Warren G, Snoop Dogg, Above The Law, Too $hort, Zapp]
  tracks: |
    Tonite | 1991 | Quik Is the Name | 3 | groovy, playful | party, drinking | explicit
    Pitch in on a Party | 2000 | Balance & Options | 3 | sunny, groovy | party | explicit
    Dollaz + Sense | 1994 | Safe + Sound | 3 | groovy, confident | revenge | explicit
- name: E-40
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, hyphy]
  moods: [playful, energetic, quirky]
  sound: homemade slang sputtered elastically over trunk-rattling Bay Area bass
  kin: [Too $hort, Mac Dre, Suga Free, Larry June, YG, Snoop Dogg, The Coup]
  tracks: |
    Tell Me When to Go | 2006 | My Ghetto Report Card | 4 | energetic, danceable | party | explicit; with Keak da Sneak
    Choices (Yup) | 2014 | Sharp on All 4 Corners: Corner 1 | 3 | playful, sparse | | explicit
    Sprinkle Me | 1995 | In a Major Way | 3 | groovy, smooth | | explicit; with Suga-T
- name: Too $hort
  aliases: [Too Short]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, gangsta rap, hyphy]
  moods: [groovy, confident, playful]
  sound: slow, filthy Oakland pimp talk over long funk basslines
  kin: [E-40, Mac Dre, UGK, Suga Free, Snoop Dogg, DJ Quik, 8Ball & MJG]
  tracks: |
    Blow the Whistle | 2006 | Blow the Whistle | 4 | danceable, confident | party | explicit
    The Ghetto | 1990 | Short Dog's in the House | 2 | reflective, groovy | city | explicit
    Gettin' It | 1996 | Gettin' It (Album Number Ten) | 3 | smooth, uplifting | money, perseverance | explicit
- name: The Game
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [confident, raw, nostalgic]
  sound: hoarse, name-dropping Compton pride over blockbuster soul beats
  kin: [50 Cent, Dr. Dre, Nipsey Hussle, Ice Cube, YG, Snoop Dogg, 2Pac, Above The Law]
  tracks: |
    Hate It or Love It | 2005 | The Documentary | 3 | triumphant, nostalgic | growing up, perseverance | explicit; with 50 Cent
    How We Do | 2004 | The Documentary | 4 | confident, danceable | party | explicit; with 50 Cent
    Dreams | 2005 | The Documentary | 3 | reflective, cinematic | perseverance | explicit
    My Life | 2008 | LAX | 3 | melancholic, passionate | death | explicit; with Lil Wayne
- name: Coolio
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, g-funk, pop rap]
  moods: [groovy, playful, reflective]
  sound: raspy good-natured street sermons over big seventies hooks
  kin: [Warren G, 2Pac, Snoop Dogg, Naughty By Nature, Bone Thugs-N-Harmony, Ice Cube, The Dove Shack]
  tracks: |
    Gangsta's Paradise | 1995 | Gangsta's Paradise | 3 | dark, epic | crime, death | with L.V.; from Dangerous Minds
    Fantastic Voyage | 1994 | It Takes a Thief | 4 | groovy, sunny | road | explicit
    1, 2, 3, 4 (Sumpin' New) | 1995 | Gangsta's Paradise | 4 | danceable, happy | party
    C U When U Get There | 1997 | My Soul | 3 | hopeful, reflective | perseverance
- name: Kendrick Lamar
  aliases: [Kendrick, K.Dot]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [hip hop, west coast hip hop, conscious hip hop]
  moods: [reflective, complex, passionate]
  sound: many-voiced Compton morality plays over jazz, funk and hard drums
  kin: [J. Cole, ScHoolboy Q, Ab-Soul, JID, Vince Staples, Baby Keem, Outkast, Little Simz, Isaiah Rashad, Saba]
  tracks: |
    HUMBLE. | 2017 | DAMN. | 4 | confident, aggressive | self-belief | explicit
    Not Like Us | 2024 | | 4 | confident, danceable | revenge | explicit
    Alright | 2015 | To Pimp a Butterfly | 4 | hopeful, anthemic | protest, perseverance | explicit; genre jazz rap
    Money Trees | 2012 | good kid, m.A.A.d city | 2 | hypnotic, mellow | money, growing up | explicit; with Jay Rock
    All the Stars | 2018 | Black Panther: The Album | 3 | anthemic, atmospheric | love | explicit; with SZA; from Black Panther
    DNA. | 2017 | DAMN. | 5 | aggressive, energetic | identity | explicit
    King Kunta | 2015 | To Pimp a Butterfly | 4 | groovy, confident | identity | explicit
    luther | 2024 | GNX | 2 | romantic, smooth | love | with SZA
    Sing About Me, I'm Dying of Thirst | 2012 | good kid, m.A.A.d city | 2 | sad, reflective | death, storytelling | explicit; deep
    How Much a Dollar Cost | 2015 | To Pimp a Butterfly | 2 | reflective, melancholic | faith, storytelling | explicit; deep; genre jazz rap
- name: ScHoolboy Q
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [dark, energetic, raw]
  sound: snarling Hoover Street hedonism over murky, lurching beats
  kin: [Kendrick Lamar, Ab-Soul, Vince Staples, A$AP Rocky, Isaiah Rashad, Danny Brown, YG]
  tracks: |
    Collard Greens | 2013 | Oxymoron | 4 | groovy, hypnotic | party | explicit; with Kendrick Lamar
    Man of the Year | 2013 | Oxymoron | 4 | confident, atmospheric | party | explicit
    THat Part | 2016 | Blank Face LP | 3 | dark, confident | | explicit; with Kanye West
    Blueslides | 2024 | Blue Lips | 2 | reflective, melancholic | grief, mental health | explicit; deep
- name: Vince Staples
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, alternative hip hop]
  moods: [dark, sparse, tense]
  sound: bone-dry Long Beach fatalism over clanking, bass-heavy minimalism
  kin: [Earl Sweatshirt, ScHoolboy Q, Kendrick Lamar, Denzel Curry, Danny Brown, Clipse, Maxo Kream]
  tracks: |
    Norf Norf | 2015 | Summertime '06 | 3 | dark, tense | city, crime | explicit
    Big Fish | 2017 | Big Fish Theory | 4 | danceable, confident | money | explicit
    Blue Suede | 2014 | Hell Can Wait | 4 | noisy, dark | death | explicit
    When Sparks Fly | 2022 | Ramona Park Broke My Heart | 2 | melancholic, mellow | storytelling, crime | explicit
- name: YG
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [confident, danceable, raw]
  sound: blunt Compton party chants over three-note bass bounce
  kin: [Nipsey Hussle, The Game, Drakeo the Ruler, ScHoolboy Q, DJ Quik, E-40, Snoop Dogg]
  tracks: |
    Who Do You Love? | 2014 | My Krazy Life | 4 | confident, danceable | party | explicit; with Drake
    Big Bank | 2018 | Stay Dangerous | 4 | playful, confident | money | explicit; with 2 Chainz; with Big Sean; with Nicki Minaj
    FDT | 2016 | Still Brazy | 3 | angry, rebellious | protest | explicit; with Nipsey Hussle
- name: Nipsey Hussle
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [triumphant, confident, reflective]
  sound: Crenshaw lessons in ownership and endurance over widescreen beats
  kin: [YG, The Game, 2Pac, Kendrick Lamar, Larry June, Rick Ross, Jeezy]
  tracks: |
    Dedication | 2018 | Victory Lap | 3 | triumphant, reflective | perseverance | explicit; with Kendrick Lamar
    Last Time That I Checc'd | 2018 | Victory Lap | 4 | confident, energetic | self-belief | explicit; with YG
    Double Up | 2018 | Victory Lap | 2 | smooth, reflective | money | explicit
- name: Mac Dre
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, hyphy]
  moods: [playful, funny, groovy]
  sound: rubber-faced Vallejo party talk over bouncing keyboard funk
  kin: [E-40, Too $hort, Suga Free, Larry June, Lil B, Drakeo the Ruler, DJ Quik]
  tracks: |
    Feelin' Myself | 2004 | Ronald Dregan: Dreganomics | 4 | confident, danceable | party | explicit
    Thizzle Dance | 2002 | Thizzelle Washington | 4 | funny, danceable | dancing | explicit
    Get Stupid | 2004 | Ronald Dregan: Dreganomics | 4 | playful, energetic | party | explicit
- name: Ab-Soul
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, conscious hip hop]
  moods: [dark, psychedelic, reflective]
  sound: third-eye puns and raw bereavement over hazy beats
  kin: [Kendrick Lamar, ScHoolboy Q, Isaiah Rashad, Joey Bada$$, Mick Jenkins, Lupe Fiasco, Mac Miller]
  tracks: |
    Terrorist Threats | 2012 | Control System | 3 | dark, rebellious | protest | explicit; with Danny Brown; with Jhené Aiko
    The Book of Soul | 2012 | Control System | 2 | sad, reflective | grief, love | explicit
    Do Better | 2022 | Herbert | 2 | melancholic, hopeful | mental health | explicit; with Zacari
- name: Larry June
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, underground hip hop]
  moods: [smooth, mellow, sunny]
  sound: deadpan advice on juice and investments over coast-road soul
  kin: [Curren$y, Nipsey Hussle, Too $hort, Wiz Khalifa, Boldy James, Mac Dre, Devin The Dude]
  tracks: |
    Smoothies in 1991 | 2019 | | 3 | smooth, sunny | money | explicit
    60 Days | 2023 | The Great Escape | 2 | mellow, smooth | money | explicit; with The Alchemist
    Watering My Plants | 2020 | | 2 | mellow, confident | | explicit
- name: Above The Law
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, g-funk, gangsta rap]
  moods: [groovy, dark, smooth]
  sound: Pomona hustler tales over the earliest slow, whining gangsta funk
  kin: [N.W.A, Dr. Dre, DJ Quik, Warren G, Ice Cube, The Dove Shack, Snoop Dogg]
  tracks: |
    Black Superman | 1994 | Uncle Sam's Curse | 3 | groovy, dark | crime, family | explicit
    Murder Rap | 1990 | Livin' Like Hustlers | 4 | tense, aggressive | | explicit
    V.S.O.P. | 1992 | Black Mafia Life | 4 | groovy, danceable | party, drinking | explicit
- name: The Coup
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, political hip hop, west coast hip hop, funk]
  moods: [rebellious, groovy, funny]
  sound: sly communist storytelling over squelching live Oakland funk
  kin: [Public Enemy, Ice Cube, Outkast, Run The Jewels, Blackalicious, Immortal Technique, E-40]
  tracks: |
    The Guillotine | 2012 | Sorry to Bother You | 4 | rebellious, anthemic | protest | explicit
    Fat Cats, Bigga Fish | 1994 | Genocide & Juice | 3 | groovy, funny | storytelling, money | explicit
    Wear Clean Draws | 2001 | Party Music | 2 | warm, tender | family, children | explicit
- name: Drakeo the Ruler
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [tense, nocturnal, sparse]
  sound: muttered private slang creeping behind nervous Los Angeles beats
  kin: [YG, Vince Staples, Suga Free, Mac Dre, Young Nudy, Boldy James]
  beyond: [03 Greedo]
  tracks: |
    Impatient Freestyle | | | 3 | tense, confident | crime | explicit
    Flu Flamming | 2017 | Cold Devil | 3 | tense, sparse | crime | explicit
    Talk to Me | 2021 | The Truth Hurts | 3 | nocturnal, smooth | desire | explicit; with Drake
- name: Bone Thugs-N-Harmony
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, gangsta rap, g-funk, midwest hip hop]
  moods: [smooth, eerie, melancholic]
  sound: double-time Cleveland verses sung in ghostly close harmony
  kin: [2Pac, Three 6 Mafia, Warren G, Snoop Dogg, Scarface, Coolio, N.W.A, Tommy Wright III, Z-Ro]
  tracks: |
    Tha Crossroads | 1996 | E. 1999 Eternal | 2 | sad, spiritual | grief, faith
    1st of tha Month | 1995 | E. 1999 Eternal | 2 | smooth, sunny | money, party | explicit
    Thuggish Ruggish Bone | 1994 | Creepin on ah Come Up | 3 | groovy, eerie | crime | explicit
    East 1999 | 1995 | E. 1999 Eternal | 3 | dark, eerie | city | explicit
- name: The Dove Shack
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, west coast hip hop, g-funk]
  moods: [sunny, smooth, mellow]
  sound: Long Beach cookout rhymes over heat-haze synths
  kin: [Warren G, Snoop Dogg, DJ Quik, Above The Law, Suga Free, Coolio, Dr. Dre]
  tracks: |
    Summertime in the LBC | 1995 | This Is the Shack | 2 | sunny, smooth | summer, city | explicit
    This Is the Shack | 1994 | This Is the Shack | 3 | groovy, mellow | party | explicit
- name: Suga Free
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, west coast hip hop, g-funk]
  moods: [funny, groovy, playful]
  sound: motormouthed Pomona pimp monologues dancing around DJ Quik's funk
  kin: [DJ Quik, E-40, Too $hort, Mac Dre, Snoop Dogg, Devin The Dude, Drakeo the Ruler]
  tracks: |
    Why U Bullshittin'? | 1997 | Street Gospel | 3 | funny, groovy | | explicit
    I'd Rather Give You My Bitch | 1997 | Street Gospel | 3 | smooth, playful | | explicit
- name: Xzibit
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, hardcore hip hop]
  moods: [aggressive, confident]
  sound: a sandpaper bark over hydraulic beats
  kin: [Dr. Dre, The Game, Ice Cube, Snoop Dogg, Cypress Hill, D12, Nate Dogg]
  tracks: |
    X | 2000 | Restless | 4 | confident | | explicit
    Paparazzi | 1996 | At the Speed of Life | 3 | dark | music | explicit
    What U See Is What U Get | 1998 | 40 Dayz & 40 Nightz | 4 | aggressive | | explicit
- name: Nate Dogg
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, g-funk, hip hop soul]
  moods: [smooth, groovy]
  sound: deadpan gangster hooks in a church baritone
  kin: [Warren G, Snoop Dogg, Dr. Dre, DJ Quik, "2Pac", The Dove Shack, Xzibit]
  tracks: |
    I Got Love | 2001 | Music & Me | 3 | groovy | | explicit
    Nobody Does It Better | 1998 | G-Funk Classics, Vol. 1 & 2 | 3 | smooth | | with Warren G; explicit
    Never Leave Me Alone | 1996 | G-Funk Classics, Vol. 1 & 2 | 2 | melancholic | | with Snoop Dogg; explicit
- name: Eazy-E
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [confident, raw]
  sound: high-pitched Compton menace and dirty jokes
  kin: [N.W.A, Ice Cube, Dr. Dre, Ice-T, Bone Thugs-N-Harmony, Above The Law, Too $hort, Suga Free]
  tracks: |
    Boyz-n-the-Hood | 1987 | | 3 | raw | crime | explicit
    Real Muthaphuckkin G's | 1993 | It's On (Dr. Dre) 187um Killa | 3 | aggressive | revenge | explicit
    Eazy-Duz-It | 1988 | Eazy-Duz-It | 4 | confident | crime | explicit
- name: Ice-T
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, west coast hip hop, gangsta rap]
  moods: [raw, confident]
  sound: cold-eyed hustler narratives with a moral
  kin: [N.W.A, Ice Cube, Eazy-E, Public Enemy, Too $hort, Geto Boys, Boogie Down Productions]
  tracks: |
    6 'N the Mornin' | 1986 | Rhyme Pays | 3 | raw | crime | explicit
    Colors | 1988 | Colors | 3 | dark | crime | explicit
    O.G. Original Gangster | 1991 | O.G. Original Gangster | 4 | confident | crime | explicit
