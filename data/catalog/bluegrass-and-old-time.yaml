- name: Bill Monroe
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, country, traditional country]
  moods: [energetic, lonely]
  instruments: [mandolin]
  sound: a high, lonesome tenor and hard-chopped mandolin
  kin: [Flatt & Scruggs, The Stanley Brothers, Doc Watson, Hazel Dickens, The Louvin Brothers, The Seldom Scene]
  tracks: |
    Blue Moon of Kentucky | 1947 | | 3 | bittersweet, lonely | heartbreak
    Uncle Pen | 1950 | | 4 | happy, danceable | music, family
    Jerusalem Ridge | | | 4 | tense, energetic | | instrumental
- name: Flatt & Scruggs
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, country, traditional country]
  moods: [energetic, happy]
  instruments: [banjo]
  sound: blazing three-finger banjo rolls behind an easy lead voice
  kin: [Bill Monroe, The Stanley Brothers, The Dillards, Doc Watson, John Hartford]
  tracks: |
    Foggy Mountain Breakdown | 1950 | | 5 | energetic, playful | | instrumental; from Bonnie and Clyde
    The Ballad of Jed Clampett | 1962 | | 4 | funny, playful | storytelling | from The Beverly Hillbillies
    Roll in My Sweet Baby's Arms | 1951 | | 5 | happy, energetic | love
- name: The Stanley Brothers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, country, old-time]
  moods: [lonely, spiritual]
  instruments: [banjo]
  sound: stark, graveyard harmonies from the Clinch Mountains
  kin: [Bill Monroe, Flatt & Scruggs, The Carter Family, The Louvin Brothers, Roscoe Holcomb, Hazel Dickens]
  tracks: |
    Angel Band | 1955 | | 2 | spiritual, tender | death, faith | from O Brother, Where Art Thou?
    Rank Stranger | 1960 | | 2 | lonely, eerie | home, loneliness
    Mountain Dew | | | 4 | playful, energetic | drinking
- name: Doc Watson
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, folk, old-time]
  moods: [warm, mellow]
  instruments: [acoustic guitar]
  sound: clean, quick flatpicking and a kindly Blue Ridge baritone
  kin: [Norman Blake, Tony Rice, Billy Strings, Elizabeth Cotten, Bill Monroe, John Hartford]
  tracks: |
    Deep River Blues | 1964 | Doc Watson | 3 | warm, mellow | rain
    Shady Grove | | | 3 | warm, playful | love
    Tennessee Stud | | | 3 | warm, confident | storytelling
    Black Mountain Rag | 1964 | Doc Watson | 5 | energetic, playful | | instrumental
- name: Alison Krauss
  aliases: [Alison Krauss & Union Station]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [bluegrass, country, americana]
  moods: [tender, calm, melancholic]
  instruments: [violin]
  sound: a weightless, silvery soprano over immaculate dobro and fiddle
  kin: [Emmylou Harris, Gillian Welch, Nickel Creek, Sarah Jarosz, Dolly Parton, Crooked Still]
  tracks: |
    When You Say Nothing at All | 1994 | | 2 | romantic, tender | love
    Down to the River to Pray | 2000 | O Brother, Where Art Thou? | 1 | spiritual, sparse | faith | from O Brother, Where Art Thou?
    Whiskey Lullaby | 2003 | | 1 | sad, tender | drinking, death | with Brad Paisley; voice mixed
    The Lucky One | 2001 | New Favorite | 2 | mellow, bittersweet
    Paper Airplane | 2011 | Paper Airplane | 2 | melancholic, tender | heartbreak
- name: Tony Rice
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, progressive bluegrass, folk]
  moods: [warm, complex]
  instruments: [acoustic guitar]
  sound: jazz-tinged flatpicking with a huge, woody tone
  kin: [Norman Blake, Doc Watson, Billy Strings, The Seldom Scene, Molly Tuttle, Gordon Lightfoot]
  tracks: |
    Church Street Blues | 1983 | Church Street Blues | 3 | warm, nostalgic | home
    Old Train | 1979 | Manzanita | 4 | energetic, nostalgic | travel
    Manzanita | 1979 | Manzanita | 4 | complex, reflective | | instrumental
- name: John Hartford
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, progressive bluegrass, folk]
  moods: [quirky, warm]
  instruments: [banjo]
  sound: riverboat daydreams and hippie wit on a low-tuned banjo
  kin: [Norman Blake, The Dillards, Roger Miller, Doc Watson, Billy Strings, Michael Hurley]
  tracks: |
    In Tall Buildings | 1976 | Nobody Knows What You Do | 2 | bittersweet, reflective | work
    Gentle on My Mind | 1967 | Earthwords & Music | 3 | warm, nostalgic | road, love
    Steam Powered Aereo Plane | 1971 | Aereo-Plain | 3 | playful, warm | travel
- name: Billy Strings
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, progressive bluegrass, jam band]
  moods: [energetic, psychedelic]
  instruments: [acoustic guitar]
  sound: metal-speed flatpicking that spirals into psychedelic jams
  kin: [Molly Tuttle, Tony Rice, Doc Watson, Greensky Bluegrass, Trampled by Turtles, Sierra Ferrell]
  tracks: |
    Dust in a Baggie | | | 5 | energetic, playful | addiction, crime
    Away from the Mire | 2019 | Home | 3 | psychedelic, reflective
    In the Morning Light | 2021 | Renewal | 2 | tender, romantic | love, morning
    Meet Me at the Creek | 2017 | Turmoil & Tinfoil | 5 | energetic, complex | nature
- name: Molly Tuttle
  country: US
  language: en
  voice: female
  fame: 2
  genres: [bluegrass, americana, progressive bluegrass]
  moods: [energetic, warm]
  instruments: [acoustic guitar]
  sound: dazzling crosspicked guitar under a light California voice
  kin: [Billy Strings, Sarah Jarosz, Alison Krauss, Tony Rice, Sierra Ferrell, Old Crow Medicine Show]
  tracks: |
    Crooked Tree | 2022 | Crooked Tree | 3 | uplifting, warm | identity
    El Dorado | 2023 | City of Gold | 4 | energetic, cinematic | history
    Take the Journey | 2019 | When You're Ready | 4 | hypnotic, energetic | perseverance
- name: Nickel Creek
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [progressive bluegrass, folk, americana]
  moods: [warm, complex]
  instruments: [mandolin, violin]
  sound: former child prodigies turning mandolin and fiddle toward indie pop
  kin: [Punch Brothers, Alison Krauss, Sarah Jarosz, Crooked Still, Watchhouse]
  tracks: |
    The Lighthouse's Tale | 2000 | Nickel Creek | 2 | sad, tender | sea, storytelling | voice male
    Ode to a Butterfly | 2000 | Nickel Creek | 4 | happy, complex | | instrumental
    When in Rome | 2005 | Why Should the Fire Die? | 4 | tense, energetic | | voice male
- name: Punch Brothers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [progressive bluegrass, chamber folk, americana]
  moods: [complex, playful]
  instruments: [mandolin, banjo]
  sound: five bluegrass instruments played with string-quartet precision
  kin: [Nickel Creek, Crooked Still, Sarah Jarosz, Tony Rice, Watchhouse]
  tracks: |
    Rye Whiskey | 2010 | Antifogmatic | 4 | playful, energetic | drinking
    Julep | 2015 | The Phosphorescent Blues | 2 | tender, nostalgic | love, death
    Movement and Location | 2012 | Who's Feeling Young Now? | 4 | hypnotic, complex
- name: Old Crow Medicine Show
  country: US
  language: en
  voice: male
  fame: 3
  genres: [americana, old-time, bluegrass]
  moods: [energetic, raw]
  instruments: [violin, banjo]
  sound: street-corner string-band music played with punk gusto
  kin: [Trampled by Turtles, The Avett Brothers, Carolina Chocolate Drops, Gillian Welch, Turnpike Troubadours, Molly Tuttle]
  tracks: |
    Wagon Wheel | 2004 | O.C.M.S. | 3 | warm, anthemic | road, longing
    Tell It to Me | 2004 | O.C.M.S. | 4 | playful, raw | addiction
    Sweet Amarillo | 2014 | Remedy | 3 | bittersweet, warm | longing
- name: Trampled by Turtles
  country: US
  language: en
  voice: male
  fame: 3
  genres: [bluegrass, americana, indie folk]
  moods: [energetic, melancholic]
  instruments: [banjo, violin]
  sound: breakneck Minnesota picking and wintry, homesick ballads
  kin: [Old Crow Medicine Show, Greensky Bluegrass, The Avett Brothers, Billy Strings, Watchhouse]
  tracks: |
    Wait So Long | 2010 | Palomino | 5 | energetic, passionate | longing
    Alone | 2012 | Stars and Satellites | 2 | melancholic, epic | loneliness
    Codeine | 2005 | Blue Sky and the Devil | 5 | raw, energetic | addiction
- name: The SteelDrivers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, americana, country]
  moods: [dark, passionate]
  sound: murder ballads sung with gravelly Muscle Shoals soul
  kin: [Chris Stapleton, Blue Highway, Old Crow Medicine Show, Tyler Childers, The Seldom Scene]
  tracks: |
    If It Hadn't Been for Love | 2008 | The SteelDrivers | 3 | dark, passionate | crime, love
    Where Rainbows Never Die | 2010 | Reckless | 2 | reflective, hopeful | death
    Blue Side of the Mountain | 2008 | The SteelDrivers | 3 | dark, raw | loneliness
- name: Hazel Dickens
  country: US
  language: en
  voice: female
  fame: 1
  genres: [bluegrass, old-time, folk]
  moods: [raw, passionate]
  sound: piercing coalfield songs for miners and working women
  kin: [Ola Belle Reed, The Stanley Brothers, The Carter Family, Iris DeMent, Roscoe Holcomb]
  tracks: |
    West Virginia, My Home | | | 2 | nostalgic, lonely | home
    Black Lung | | | 1 | sad, sparse | work, protest
    Fire in the Hole | | | 4 | rebellious, raw | work, protest | from Matewan
- name: The Seldom Scene
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, progressive bluegrass, folk]
  moods: [warm, smooth]
  sound: velvety trio harmonies and dobro from suburban Washington
  kin: [Tony Rice, Blue Highway, The Dillards, Bill Monroe, Alison Krauss]
  tracks: |
    Wait a Minute | 1974 | Old Train | 2 | sad, tender | longing, road
    Rider | 1973 | Act III | 4 | energetic, groovy | farewell
    Old Train | 1974 | Old Train | 4 | nostalgic, warm | travel
- name: Norman Blake
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, folk, old-time]
  moods: [warm, nostalgic]
  instruments: [acoustic guitar]
  sound: unhurried flatpicking and new songs that sound a century old
  kin: [Doc Watson, Tony Rice, John Hartford, Gillian Welch, The Carter Family]
  tracks: |
    Church Street Blues | 1976 | Whiskey Before Breakfast | 3 | warm, nostalgic | home
    Ginseng Sullivan | 1972 | | 3 | warm, bittersweet | storytelling, home
    You Are My Sunshine | 2000 | O Brother, Where Art Thou? | 2 | bittersweet, warm | love | from O Brother, Where Art Thou?
- name: Crooked Still
  country: US
  language: en
  voice: female
  fame: 2
  genres: [progressive bluegrass, folk, americana]
  moods: [hypnotic, melancholic]
  instruments: [cello, banjo]
  sound: old ballads driven by chopping cello under a breathy voice
  kin: [Sarah Jarosz, Nickel Creek, Punch Brothers, Alison Krauss, Carolina Chocolate Drops]
  tracks: |
    Little Sadie | 2006 | Shaken by a Low Sound | 4 | dark, groovy | crime | from The Last of Us Part II
    Ain't No Grave | 2006 | Shaken by a Low Sound | 4 | spiritual, groovy | death, faith
    Orphan Girl | 2004 | Hop High | 3 | bittersweet, tender | family, faith
- name: Watchhouse
  aliases: [Mandolin Orange]
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [americana, folk, bluegrass]
  moods: [calm, tender, warm]
  instruments: [mandolin]
  sound: soft North Carolina duets with lilting mandolin
  kin: [Gillian Welch, Sarah Jarosz, Nickel Creek, Crooked Still, The Avett Brothers, Gregory Alan Isakov]
  tracks: |
    Wildfire | 2016 | Blindfaller | 2 | reflective, melancholic | history
    Golden Embers | 2019 | Tides of a Teardrop | 1 | tender, sad | grief, family
    Old Ties and Companions | 2015 | Such Jubilee | 2 | warm, nostalgic | friendship
- name: The Dillards
  country: US
  language: en
  voice: male
  fame: 2
  genres: [bluegrass, progressive bluegrass, country rock]
  moods: [energetic, playful]
  instruments: [banjo]
  sound: quicksilver Ozark picking that pointed the way to country rock
  kin: [Flatt & Scruggs, John Hartford, The Seldom Scene, Gene Clark, The Byrds]
  tracks: |
    Dooley | 1963 | Back Porch Bluegrass | 4 | playful, energetic | storytelling, drinking
    Old Home Place | 1963 | Back Porch Bluegrass | 4 | nostalgic, bittersweet | home
    There Is a Time | | | 3 | reflective, melancholic | growing up
- name: Greensky Bluegrass
  country: US
  language: en
  voice: male
  fame: 2
  genres: [progressive bluegrass, jam band, americana]
  moods: [reflective, energetic]
  sound: brooding Michigan songs stretched out with effects-laden dobro
  kin: [Billy Strings, Trampled by Turtles, Old Crow Medicine Show, Grateful Dead, The SteelDrivers]
  tracks: |
    Windshield | 2014 | If Sorrows Swim | 3 | passionate, melancholic | heartbreak
    Past My Prime | 2016 | Shouted, Written Down & Quoted | 3 | reflective, tense
    Living Over | 2016 | Shouted, Written Down & Quoted | 4 | energetic, hopeful
- name: Sarah Jarosz
  country: US
  language: en
  voice: female
  fame: 2
  genres: [americana, folk, progressive bluegrass]
  moods: [reflective, warm]
  instruments: [mandolin]
  sound: a cool, steady voice over ringing octave mandolin
  kin: [Nickel Creek, Crooked Still, Alison Krauss, Molly Tuttle, Watchhouse, Gillian Welch]
  tracks: |
    Build Me Up from Bones | 2013 | Build Me Up from Bones | 2 | tender, hypnotic | love
    House of Mercy | 2016 | Undercurrent | 3 | dark, tense | heartbreak
    Johnny | 2020 | World on the Ground | 3 | warm, reflective | home
- name: Carolina Chocolate Drops
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [old-time, folk, americana]
  moods: [energetic, raw]
  instruments: [banjo, violin]
  sound: Black string-band tradition revived with banjo, fiddle and bones
  kin: [Old Crow Medicine Show, Crooked Still, Elizabeth Cotten, Ola Belle Reed, Sierra Ferrell]
  beyond: [Rhiannon Giddens]
  tracks: |
    Hit 'Em Up Style | 2010 | Genuine Negro Jig | 4 | groovy, confident | revenge | voice female
    Cornbread and Butterbeans | 2010 | Genuine Negro Jig | 4 | happy, playful | home
    Snowden's Jig (Genuine Negro Jig) | 2010 | Genuine Negro Jig | 3 | hypnotic, eerie | | instrumental
- name: Ola Belle Reed
  country: US
  language: en
  voice: female
  fame: 1
  genres: [old-time, folk, bluegrass]
  moods: [raw, reflective]
  instruments: [banjo]
  sound: clawhammer banjo and a weathered voice of mountain endurance
  kin: [Hazel Dickens, The Carter Family, Roscoe Holcomb, Elizabeth Cotten, Gillian Welch]
  tracks: |
    High on a Mountain | | | 3 | lonely, nostalgic | longing, nature
    I've Endured | | | 3 | raw, reflective | perseverance
    My Epitaph | | | 2 | sparse, spiritual | death
- name: Roscoe Holcomb
  country: US
  language: en
  voice: male
  fame: 1
  genres: [old-time, traditional folk, country blues]
  moods: [raw, lonely]
  instruments: [banjo]
  sound: a strained, hair-raising Kentucky wail over driving banjo
  kin: [The Stanley Brothers, Ola Belle Reed, Hazel Dickens, Doc Watson, Karen Dalton]
  tracks: |
    Moonshiner | | | 1 | lonely, sparse | drinking
    Little Birdie | | | 4 | raw, hypnotic | longing
    Across the Rocky Mountain | | | 3 | hypnotic, raw | storytelling
- name: Blue Highway
  country: US
  language: en
  voice: male
  fame: 1
  genres: [bluegrass, progressive bluegrass, country]
  moods: [lonely, warm]
  sound: finely written modern mountain songs with gleaming dobro
  kin: [The Seldom Scene, Alison Krauss, The SteelDrivers, Tony Rice, The Stanley Brothers]
  tracks: |
    Lonesome Pine | | | 3 | nostalgic, lonely | home
    Still Climbing Mountains | 2001 | Still Climbing Mountains | 4 | hopeful, energetic | perseverance
    Through the Window of a Train | 2008 | Through the Window of a Train | 3 | nostalgic, warm | travel
- name: Clifton Chenier
  country: US
  language: en
  voice: male
  fame: 2
  genres: [zydeco, rhythm and blues]
  moods: [danceable, raw]
  sound: bluesy piano accordion and rubboard from Creole dance halls
  kin: [Buckwheat Zydeco, BeauSoleil, Fats Domino, Dr. John, Slim Harpo, Bobby Charles]
  tracks: |
    Zydeco Sont Pas Salé | 1965 | | 5 | danceable | | language fr
    Ay-Tete Fee | 1955 | | 4 | playful | | language fr
    I'm a Hog for You | | | 3 | groovy | love
- name: Buckwheat Zydeco
  country: US
  language: en
  voice: male
  fame: 2
  genres: [zydeco, rhythm and blues]
  moods: [happy, danceable]
  sound: horn-backed accordion parties with a soul revue's punch
  kin: [Clifton Chenier, BeauSoleil, Dr. John, The Meters, Fats Domino, Taj Mahal]
  tracks: |
    Ma 'Tit Fille | 1987 | On a Night Like This | 4 | danceable
    Hot Tamale Baby | 1987 | On a Night Like This | 5 | energetic
- name: BeauSoleil
  country: US
  language: fr
  voice: male
  fame: 2
  genres: [folk, cajun]
  moods: [warm, danceable]
  sound: swooping fiddle two-steps in Louisiana French
  kin: [The Balfa Brothers, Clifton Chenier, Buckwheat Zydeco, Bobby Charles, John Hartford, Bob Wills & His Texas Playboys]
  tracks: |
    Zydeco Gris Gris | 1985 | | 5 | danceable
    Parlez-Nous à Boire | 1984 | Parlez-Nous à Boire | 4 | playful | drinking
- name: The Balfa Brothers
  country: US
  language: fr
  voice: male
  fame: 1
  genres: [folk, cajun, traditional folk]
  moods: [raw, nostalgic]
  sound: droning twin fiddles and high, keening waltzes
  kin: [BeauSoleil, Clifton Chenier, Buckwheat Zydeco, Roscoe Holcomb, The Carter Family, The Stanley Brothers]
  tracks: |
    La Danse de Mardi Gras | | | 3 | hypnotic
    Parlez-Nous à Boire | | | 4 | raw | drinking
