- name: Ramones
  country: US
  language: en
  voice: male
  fame: 5
  genres: [punk, punk rock, pop punk]
  moods: [energetic, playful, raw]
  sound: bubblegum tunes buzzsawed into two-minute, three-chord sprints
  kin: [Buzzcocks, The Undertones, Misfits, Dead Boys, Screeching Weasel, The Damned, Sex Pistols, The Saints]
  tracks: |
    Blitzkrieg Bop | 1976 | Ramones | 5 | energetic, anthemic | party
    I Wanna Be Sedated | 1978 | Road to Ruin | 4 | playful, energetic | travel
    Pet Sematary | 1989 | Brain Drain | 4 | dark, anthemic | death, halloween | from Pet Sematary
    Sheena Is a Punk Rocker | 1977 | Rocket to Russia | 4 | happy, energetic | music
    Rockaway Beach | 1977 | Rocket to Russia | 5 | sunny, energetic | summer, sea
    Merry Christmas (I Don't Want to Fight Tonight) | 1989 | Brain Drain | 4 | playful, warm | christmas
    I Wanna Be Your Boyfriend | 1976 | Ramones | 3 | romantic, tender | love
    Questioningly | 1978 | Road to Ruin | 2 | sad, tender | heartbreak | deep
    Danny Says | 1980 | End of the Century | 2 | bittersweet, tender | road | deep
- name: Sex Pistols
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [punk, punk rock, rock]
  moods: [rebellious, angry, raw]
  sound: Johnny Rotten's cackling contempt over a wall of guitar
  kin: [The Clash, The Damned, Dead Boys, Buzzcocks, X-Ray Spex, The Adverts, Ramones]
  tracks: |
    Anarchy in the U.K. | 1976 | Never Mind the Bollocks, Here's the Sex Pistols | 4 | rebellious, raw | protest
    God Save the Queen | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 5 | rebellious, angry | protest
    Pretty Vacant | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 4 | anthemic, rebellious
    Holidays in the Sun | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 4 | tense, rebellious | travel
    Bodies | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 5 | aggressive, raw | | explicit
    EMI | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 4 | rebellious, playful | music
    Submission | 1977 | Never Mind the Bollocks, Here's the Sex Pistols | 3 | groovy, raw | sea | deep
    Did You No Wrong | 1977 | | 4 | raw, energetic | | deep
- name: The Clash
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [punk, punk rock, new wave, post-punk]
  moods: [rebellious, energetic]
  sound: street-level politics wired to reggae, rockabilly and funk
  kin: [Stiff Little Fingers, The Ruts, Sex Pistols, Rancid, The Damned, Buzzcocks, The Jam, The Specials]
  tracks: |
    Should I Stay or Should I Go | 1982 | Combat Rock | 4 | playful, raw | love | from Stranger Things
    London Calling | 1979 | London Calling | 4 | tense, rebellious | city, protest
    Rock the Casbah | 1982 | Combat Rock | 4 | danceable, playful | music, protest
    Train in Vain | 1979 | London Calling | 3 | bittersweet, groovy | heartbreak
    The Guns of Brixton | 1979 | London Calling | 3 | dark, groovy | protest, crime | genre reggae
    White Riot | 1977 | The Clash | 5 | angry, raw | protest
    Straight to Hell | 1982 | Combat Rock | 2 | melancholic, hypnotic | war
    Stay Free | 1978 | Give 'Em Enough Rope | 3 | nostalgic, warm | friendship | deep; explicit
    Rebel Waltz | 1980 | Sandinista! | 2 | dreamy, melancholic | war | deep
- name: The Damned
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [punk, punk rock, gothic rock]
  moods: [energetic, playful, dark]
  sound: chaotic speed and a vampire crooner's sense of theatre
  kin: [Sex Pistols, Buzzcocks, The Adverts, Misfits, The Saints, Dead Boys, The Ruts]
  tracks: |
    New Rose | 1976 | Damned Damned Damned | 5 | energetic, raw | love
    Neat Neat Neat | 1977 | Damned Damned Damned | 5 | energetic, rebellious | | from Baby Driver
    Life Goes On | 1982 | Strawberries | 3 | melancholic, reflective
- name: Buzzcocks
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [punk, punk rock, pop punk, power pop]
  moods: [energetic, bittersweet]
  sound: lovelorn, nervy pop songs at punk velocity
  kin: [The Undertones, Ramones, The Damned, The Exploding Hearts, The Marked Men, Descendents, The Adverts]
  tracks: |
    Ever Fallen in Love (With Someone You Shouldn't've) | 1978 | Love Bites | 5 | bittersweet, energetic | heartbreak
    What Do I Get? | 1978 | | 5 | energetic, bittersweet | longing
    Why Can't I Touch It? | 1979 | | 3 | groovy, hypnotic | longing
- name: Dead Kennedys
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, hardcore punk, punk rock]
  moods: [rebellious, aggressive, funny]
  sound: Jello Biafra's quavering satire over sinister surf guitar
  kin: [Black Flag, Circle Jerks, Bad Brains, Germs, Nomeansno, Crass, Adolescents]
  tracks: |
    Holiday in Cambodia | 1980 | Fresh Fruit for Rotting Vegetables | 5 | tense, rebellious | protest | explicit
    California Über Alles | 1979 | Fresh Fruit for Rotting Vegetables | 5 | rebellious, tense | protest
    Police Truck | 1980 | | 5 | energetic, angry | protest | explicit
    Kill the Poor | 1980 | Fresh Fruit for Rotting Vegetables | 5 | funny, rebellious | protest, money
    Moon Over Marin | 1982 | Plastic Surgery Disasters | 4 | anthemic, bittersweet | nature | deep
- name: Misfits
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, horror punk, hardcore punk]
  moods: [dark, energetic, anthemic]
  sound: B-movie gore crooned like doo-wop over crude guitars
  kin: [Danzig, Ramones, The Damned, AFI, Alkaline Trio, Social Distortion, The Cramps, Screeching Weasel, Dead Boys]
  tracks: |
    Hybrid Moments | 1985 | Legacy of Brutality | 4 | passionate, raw | halloween
    Last Caress | 1980 | Beware | 5 | anthemic, dark | death | explicit
    Dig Up Her Bones | 1997 | American Psycho | 5 | anthemic, dark | death, halloween
    Astro Zombies | 1982 | Walk Among Us | 5 | anthemic, raw | halloween | explicit
    Halloween | 1981 | | 4 | dark, raw | halloween
- name: X
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [punk, rockabilly, cowpunk]
  moods: [raw, energetic]
  sound: off-kilter harmonies and rockabilly guitar from seedy Los Angeles
  kin: [Germs, Avengers, Social Distortion, Wipers, Richard Hell & The Voidoids, The Gits, The Gun Club]
  tracks: |
    Los Angeles | 1980 | Los Angeles | 5 | raw, energetic | city | explicit
    The Hungry Wolf | 1982 | Under the Big Black Sun | 4 | tense, raw | love
    4th of July | 1987 | See How We Are | 3 | bittersweet, anthemic | love, summer
- name: X-Ray Spex
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [punk, punk rock, new wave]
  moods: [rebellious, playful]
  sound: Poly Styrene's siren voice and honking sax against consumerism
  kin: [Bikini Kill, The Slits, The Adverts, Buzzcocks, Avengers, Big Joanie, Sex Pistols]
  tracks: |
    Oh Bondage! Up Yours! | 1977 | | 5 | rebellious, raw | freedom
    Germ Free Adolescents | 1978 | Germ Free Adolescents | 2 | quirky, hypnotic
    Identity | 1978 | Germ Free Adolescents | 5 | energetic, rebellious | identity
- name: Stiff Little Fingers
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [punk, punk rock, rock]
  moods: [angry, anthemic]
  sound: raw-throated dispatches from Belfast during the Troubles
  kin: [The Clash, The Ruts, The Undertones, Cock Sparrer, Rancid, Leatherface]
  tracks: |
    Alternative Ulster | 1978 | Inflammable Material | 5 | anthemic, rebellious | protest, home
    Suspect Device | 1978 | Inflammable Material | 5 | angry, raw | protest | explicit
    Tin Soldiers | 1980 | Nobody's Heroes | 4 | anthemic, angry | war
- name: The Undertones
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, power pop, new wave]
  moods: [happy, energetic]
  sound: Derry teenagers warbling about girls, cousins and chocolate
  kin: [Buzzcocks, Ramones, Stiff Little Fingers, The Exploding Hearts, The Marked Men, The Damned]
  tracks: |
    Teenage Kicks | 1978 | | 4 | energetic, romantic | desire, growing up
    Here Comes the Summer | 1979 | The Undertones | 5 | sunny, happy | summer
    My Perfect Cousin | 1980 | Hypnotised | 4 | funny, playful | family
- name: The Saints
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, garage rock]
  moods: [raw, rebellious]
  sound: a bored Brisbane drawl over roaring guitar and soul horns
  kin: [The Damned, Dead Boys, Ramones, Wipers, The Chats, Amyl and The Sniffers]
  beyond: [Radio Birdman]
  tracks: |
    (I'm) Stranded | 1976 | (I'm) Stranded | 5 | raw, energetic | loneliness
    Know Your Product | 1978 | Eternally Yours | 4 | confident, rebellious | protest
    This Perfect Day | 1977 | Eternally Yours | 5 | raw, angry
- name: Dead Boys
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, garage rock]
  moods: [raw, rebellious]
  sound: Cleveland delinquents snarling through Stooges-sized riffs
  kin: [Richard Hell & The Voidoids, Sex Pistols, The Damned, Ramones, The Saints, The Stooges]
  tracks: |
    Sonic Reducer | 1977 | Young Loud and Snotty | 5 | raw, rebellious | revenge
    Ain't It Fun | 1978 | We Have Come for Your Children | 3 | dark, raw | death | explicit
    All This and More | 1977 | Young Loud and Snotty | 4 | raw, confident | desire
- name: The Adverts
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, rock]
  moods: [raw, tense]
  sound: TV Smith's sharp, doubting anthems played on the brink of collapse
  kin: [The Damned, X-Ray Spex, Buzzcocks, Sex Pistols, The Ruts, Avengers]
  tracks: |
    Gary Gilmore's Eyes | 1977 | | 4 | eerie, energetic | storytelling
    One Chord Wonders | 1977 | Crossing the Red Sea with the Adverts | 5 | raw, rebellious | music
    Bored Teenagers | 1977 | Crossing the Red Sea with the Adverts | 5 | raw, energetic | growing up
- name: Richard Hell & The Voidoids
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, art punk]
  moods: [raw, quirky]
  sound: a yelping poet and Robert Quine's jagged guitar
  kin: [Dead Boys, Television, X, Ramones, Sex Pistols, Wipers]
  tracks: |
    Blank Generation | 1976 | Blank Generation | 4 | rebellious, raw | identity
    Love Comes in Spurts | 1977 | Blank Generation | 5 | raw, quirky | desire
    Time | 1982 | Destiny Street | 3 | reflective, bittersweet
- name: Wipers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, post-punk]
  moods: [tense, dark, raw]
  sound: Greg Sage's rain-dark, driving guitar songs of alienation
  kin: [The Saints, X, The Marked Men, Drive Like Jehu, Adolescents, Nirvana, Hüsker Dü]
  tracks: |
    D-7 | 1980 | Is This Real? | 4 | dark, tense | loneliness
    Youth of America | 1981 | Youth of America | 4 | hypnotic, tense | protest
    Over the Edge | 1983 | Over the Edge | 4 | angry, raw
- name: Crass
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [punk, anarcho-punk, art punk]
  moods: [angry, rebellious, noisy]
  sound: military snares and torrents of anarchist-pacifist argument
  kin: [Discharge, Dead Kennedys, The Exploited, Huggy Bear, Choking Victim, Propagandhi]
  tracks: |
    Do They Owe Us a Living? | 1978 | The Feeding of the 5000 | 5 | angry, raw | work, protest | explicit; voice male
    Big A Little A | 1981 | | 4 | rebellious, raw | protest | explicit; voice male
    Bata Motel | 1981 | Penis Envy | 4 | angry, tense | protest | explicit; voice female
- name: Cock Sparrer
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, oi!, punk rock]
  moods: [anthemic, rebellious]
  sound: East End pub singalongs with terrace-sized hooks
  kin: [Stiff Little Fingers, Dropkick Murphys, Rancid, The Bouncing Souls, The Exploited, The Clash]
  tracks: |
    England Belongs to Me | 1982 | Shock Troops | 4 | anthemic, confident | home
    We're Coming Back | 1982 | Shock Troops | 4 | anthemic, uplifting | friendship
    Take 'Em All | 1982 | Shock Troops | 4 | anthemic, rebellious | music
- name: The Exploited
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, street punk, oi]
  moods: [aggressive, angry]
  sound: mohawked Edinburgh rage with no subtlety whatever
  kin: [Discharge, Crass, Sex Pistols, Cock Sparrer, Dead Kennedys, Circle Jerks]
  tracks: |
    Punks Not Dead | 1981 | Punks Not Dead | 5 | raw, rebellious | music | explicit
    Beat the Bastards | 1996 | Beat the Bastards | 5 | aggressive, angry | protest | explicit
    Troops of Tomorrow | 1982 | Troops of Tomorrow | 3 | heavy, dark
- name: The Ruts
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, reggae rock]
  moods: [tense, rebellious]
  sound: taut, muscular punk with real command of dub
  kin: [The Clash, Stiff Little Fingers, The Damned, The Adverts, Bad Brains, Fugazi]
  tracks: |
    Babylon's Burning | 1979 | The Crack | 5 | tense, energetic | protest
    Staring at the Rude Boys | 1980 | | 4 | energetic, rebellious
    Jah War | 1979 | The Crack | 3 | groovy, tense | protest | genre reggae
- name: Avengers
  country: US
  language: en
  voice: female
  fame: 1
  genres: [punk, punk rock, rock]
  moods: [rebellious, anthemic]
  sound: Penelope Houston's ringing calls to arms from 1977 San Francisco
  kin: [X, X-Ray Spex, Germs, The Adverts, Dead Kennedys, The Gits]
  tracks: |
    We Are the One | 1977 | | 5 | anthemic, rebellious | identity
    The American in Me | 1979 | | 4 | angry, anthemic | protest
    Car Crash | 1977 | | 5 | raw, energetic | death
- name: Social Distortion
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, punk rock, cowpunk]
  moods: [raw, bittersweet]
  sound: hard-luck outlaw country played by tattooed Orange County punks
  kin: [X, Rancid, Bad Religion, The Bouncing Souls, Adolescents, Volbeat, The Gaslight Anthem]
  tracks: |
    Story of My Life | 1990 | Social Distortion | 4 | nostalgic, bittersweet | growing up
    Ball and Chain | 1990 | Social Distortion | 3 | melancholic, raw | addiction
    Mommy's Little Monster | 1983 | Mommy's Little Monster | 4 | rebellious, raw | growing up
- name: Bad Religion
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, punk rock, melodic hardcore, skate punk]
  moods: [energetic, rebellious]
  sound: thesaurus-grade dissent with three-part harmonies at speed
  kin: [NOFX, Pennywise, Propagandhi, Rise Against, Descendents, The Offspring, Adolescents]
  tracks: |
    American Jesus | 1993 | Recipe for Hate | 4 | rebellious, anthemic | protest, faith
    21st Century (Digital Boy) | 1990 | Against the Grain | 4 | anthemic, rebellious | technology
    You | 1989 | No Control | 5 | energetic, angry
    Sorrow | 2002 | The Process of Belief | 4 | hopeful, anthemic | faith
    Infected | 1994 | Stranger Than Fiction | 3 | dark, passionate | desire
- name: NOFX
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, skate punk, punk rock, melodic hardcore]
  moods: [funny, energetic]
  sound: whiny wisecracks, galloping drums and the odd trumpet
  kin: [Bad Religion, Pennywise, Descendents, Propagandhi, Rancid, Less Than Jake]
  tracks: |
    Linoleum | 1994 | Punk in Drublic | 5 | energetic, raw | money
    Bob | 1992 | White Trash, Two Heebs and a Bean | 5 | funny, energetic | drinking | explicit
    The Decline | 1999 | The Decline | 5 | epic, angry | protest | explicit
- name: Rancid
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, punk rock, ska punk, street punk]
  moods: [energetic, anthemic, raw]
  sound: slurred East Bay street tales over runaway bass lines
  kin: [Operation Ivy, The Clash, The Interrupters, The Distillers, Dropkick Murphys, The Bouncing Souls, NOFX]
  tracks: |
    Time Bomb | 1995 | ...And Out Come the Wolves | 4 | danceable, energetic | crime
    Ruby Soho | 1995 | ...And Out Come the Wolves | 4 | anthemic, bittersweet | farewell
    Fall Back Down | 2003 | Indestructible | 4 | uplifting, anthemic | friendship
    Roots Radicals | 1995 | ...And Out Come the Wolves | 5 | energetic, nostalgic | music
    Maxwell Murder | 1995 | ...And Out Come the Wolves | 5 | energetic, raw | crime
- name: Pennywise
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, skate punk, melodic hardcore]
  moods: [energetic, rebellious]
  sound: Hermosa Beach self-reliance anthems at one fast tempo
  kin: [Bad Religion, NOFX, The Offspring, Rise Against, The Bouncing Souls, Descendents]
  tracks: |
    Bro Hymn | 1991 | Pennywise | 5 | anthemic, passionate | friendship, grief | explicit
    Fuck Authority | 2001 | Land of the Free? | 5 | rebellious, angry | protest | explicit
    Alien | 1999 | Straight Ahead | 4 | anthemic, energetic
- name: Descendents
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, hardcore punk]
  moods: [energetic, playful]
  sound: caffeinated nerd heartbreak that laid pop punk's foundations
  kin: [Bad Religion, NOFX, Screeching Weasel, Adolescents, Black Flag, Buzzcocks, blink-182]
  tracks: |
    Suburban Home | 1982 | Milo Goes to College | 5 | funny, energetic | home
    Hope | 1982 | Milo Goes to College | 5 | passionate, raw | longing
    I'm the One | 1996 | Everything Sucks | 5 | energetic, bittersweet | longing
- name: Propagandhi
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [punk, melodic hardcore, skate punk]
  moods: [angry, complex]
  sound: radical essays set to thrash-grade Winnipeg riffing
  kin: [Bad Religion, NOFX, Rise Against, Dillinger Four, Protest The Hero, Comeback Kid]
  tracks: |
    Dear Coach's Corner | 2009 | Supporting Caste | 5 | passionate, complex | protest | explicit
    Back to the Motor League | 2001 | Today's Empires, Tomorrow's Ashes | 5 | angry, energetic | music | explicit
    Anti-Manifesto | 1993 | How to Clean Everything | 5 | rebellious, energetic | protest | explicit
- name: Rise Against
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, melodic hardcore, punk rock]
  moods: [passionate, anthemic, rebellious]
  sound: hoarse activist anthems scaled up for arenas
  kin: [Bad Religion, Pennywise, Billy Talent, Propagandhi, Thrice, AFI, Against Me!]
  tracks: |
    Savior | 2008 | Appeal to Reason | 5 | passionate, energetic | heartbreak
    Prayer of the Refugee | 2006 | The Sufferer & the Witness | 4 | angry, anthemic | protest, home
    Swing Life Away | 2004 | Siren Song of the Counter Culture | 2 | warm, hopeful | love
    Give It All | 2004 | Siren Song of the Counter Culture | 5 | energetic, passionate | perseverance
    Hero of War | 2008 | Appeal to Reason | 2 | sad, reflective | war | explicit
- name: Against Me!
  country: US
  language: en
  voice: female
  fame: 3
  genres: [punk, punk rock, folk punk]
  moods: [passionate, rebellious]
  sound: Laura Jane Grace hollering about anarchism, selling out and gender
  kin: [The Menzingers, Hot Water Music, Frank Turner, "Defiance, Ohio", Jeff Rosenstock, Mischief Brew]
  tracks: |
    True Trans Soul Rebel | 2013 | Transgender Dysphoria Blues | 4 | anthemic, passionate | identity
    I Was a Teenage Anarchist | 2010 | White Crosses | 4 | anthemic, nostalgic | growing up
    Thrash Unreal | 2007 | New Wave | 4 | anthemic, bittersweet | addiction
    Pints of Guinness Make You Strong | 2002 | Reinventing Axl Rose | 4 | raw, passionate | drinking, grief
- name: The Menzingers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, punk rock, heartland rock]
  moods: [nostalgic, anthemic]
  sound: Scranton short stories about getting older in dive bars
  kin: [Against Me!, The Wonder Years, Hot Water Music, The Bouncing Souls, PUP, The Gaslight Anthem]
  tracks: |
    After the Party | 2017 | After the Party | 4 | nostalgic, anthemic | love, growing up
    Good Things | 2012 | On the Impossible Past | 4 | bittersweet, passionate | heartbreak
    Gates | 2012 | On the Impossible Past | 3 | nostalgic, bittersweet | growing up
- name: Hot Water Music
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, punk rock]
  moods: [passionate, raw]
  sound: two gravel voices over a nimble Gainesville rhythm section
  kin: [Leatherface, Against Me!, Jawbreaker, The Menzingers, Dillinger Four, Alkaline Trio]
  tracks: |
    Trusty Chords | 2002 | Caution | 4 | anthemic, passionate | perseverance
    Remedy | 2002 | Caution | 5 | energetic, passionate | perseverance
    Drag My Body | 2012 | Exister | 4 | raw, anthemic | perseverance
- name: Leatherface
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [punk, punk rock, melodic hardcore]
  moods: [bittersweet, raw]
  sound: Frankie Stubbs's sandpaper whisper over chiming Sunderland guitars
  kin: [Hot Water Music, Jawbreaker, Dillinger Four, The Menzingers, Stiff Little Fingers, Hüsker Dü]
  tracks: |
    Springtime | 1991 | Mush | 4 | nostalgic, passionate | spring
    I Want the Moon | 1991 | Mush | 5 | raw, energetic
    Not a Day Goes By | 1991 | Mush | 4 | bittersweet, raw | longing
- name: Dillinger Four
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, punk rock, pop punk]
  moods: [raw, anthemic]
  sound: fuzz-bass Minneapolis class politics behind joke titles
  kin: [Leatherface, Hot Water Music, Jawbreaker, Propagandhi, The Marked Men, Against Me!]
  tracks: |
    Doublewhiskeycokenoice | 1998 | Midwestern Songs of the Americas | 5 | anthemic, raw | drinking | explicit
    Gainesville | 2008 | Civil War | 4 | uplifting, nostalgic | autumn
    Maximum Piss & Vinegar | 2000 | Versus God | 5 | energetic, raw | | explicit
- name: The Exploding Hearts
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, power pop, punk rock]
  moods: [energetic, romantic]
  sound: one perfect, pink-and-yellow album of overdriven heartbreak
  kin: [Buzzcocks, The Undertones, The Marked Men, Ramones, Teenage Bottlerocket, The Damned]
  tracks: |
    Modern Kicks | 2003 | Guitar Romantic | 4 | energetic, bittersweet
    I'm a Pretender | 2003 | Guitar Romantic | 4 | playful, energetic | longing
    Sleeping Aides and Razorblades | 2003 | Guitar Romantic | 4 | bittersweet, playful | heartbreak
- name: The Marked Men
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, garage punk, power pop]
  moods: [energetic, bittersweet]
  sound: blurred downstrokes and anxious harmonies from Denton, Texas
  kin: [The Exploding Hearts, Buzzcocks, Ramones, Wipers, Dillinger Four, Teenage Bottlerocket]
  tracks: |
    Fix My Brain | 2006 | Fix My Brain | 5 | energetic, bittersweet | mental health
    A Little Time | 2006 | Fix My Brain | 5 | energetic, raw
    Ditch | 2009 | Ghosts | 5 | energetic, tense
- name: Amyl and The Sniffers
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [punk, punk rock, garage punk]
  moods: [energetic, rebellious, raw]
  sound: Amy Taylor's live-wire yap over Melbourne pub-rock riffs
  kin: [The Chats, Lambrini Girls, Mannequin Pussy, The Saints, Bikini Kill, The Distillers]
  tracks: |
    Hertz | 2021 | Comfort to Me | 5 | energetic, raw | road, freedom
    Guided by Angels | 2021 | Comfort to Me | 5 | energetic, confident | self-belief | explicit
    Security | 2021 | Comfort to Me | 4 | playful, raw | love
- name: The Chats
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, garage punk]
  moods: [funny, raw]
  sound: Queensland shed rock about smoke breaks and pub meals
  kin: [Amyl and The Sniffers, The Saints, Ramones, Lambrini Girls, Circle Jerks, Descendents]
  tracks: |
    Smoko | 2017 | Get This in Ya!! | 4 | funny, raw | work
    Pub Feed | 2019 | High Risk Behaviour | 5 | funny, energetic
    6L GTR | 2022 | Get Fucked | 5 | energetic, funny | road | explicit
- name: PUP
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [punk, pop punk, punk rock]
  moods: [energetic, raw, funny]
  sound: gleeful gang-shouted self-loathing from Toronto
  kin: [Jeff Rosenstock, Joyce Manor, The Menzingers, Modern Baseball, Drug Church, The Front Bottoms]
  tracks: |
    DVP | 2016 | The Dream Is Over | 5 | energetic, raw | drinking, heartbreak | explicit
    Kids | 2019 | Morbid Stuff | 4 | anthemic, bittersweet | love | explicit
    Reservoir | 2013 | PUP | 5 | raw, energetic
- name: Jeff Rosenstock
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, pop punk, indie rock]
  moods: [passionate, raw, anthemic]
  sound: panic attacks about capitalism turned into communal singalongs
  kin: [Bomb the Music Industry!, PUP, AJJ, Joyce Manor, Against Me!, The Menzingers]
  tracks: |
    Nausea | 2015 | We Cool? | 4 | bittersweet, playful | mental health | explicit
    Festival Song | 2016 | WORRY. | 4 | anthemic, rebellious | protest, money | explicit
    9/10 | 2018 | POST- | 2 | tender, melancholic | longing | explicit
- name: The Distillers
  country: US
  language: en
  voice: female
  fame: 3
  genres: [punk, punk rock, street punk]
  moods: [raw, angry]
  sound: Brody Dalle's shredded roar on bloodied, tuneful punk
  kin: [Rancid, The Gits, Hole, Amyl and The Sniffers, Bikini Kill, The Interrupters]
  tracks: |
    Drain the Blood | 2003 | Coral Fang | 4 | raw, anthemic
    City of Angels | 2002 | Sing Sing Death House | 4 | anthemic, raw | city
    The Hunger | 2003 | Coral Fang | 3 | passionate, raw | longing
- name: The Bouncing Souls
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, punk rock, pop punk]
  moods: [uplifting, anthemic]
  sound: big-hearted New Jersey whoa-ohs about friends and records
  kin: [Rancid, The Menzingers, Pennywise, Hot Water Music, Cock Sparrer, Kid Dynamite]
  tracks: |
    True Believers | 2001 | How I Spent My Summer Vacation | 5 | anthemic, uplifting | friendship
    Hopeless Romantic | 1999 | Hopeless Romantic | 4 | energetic, romantic | love
    Lean on Sheena | 2006 | The Gold Record | 4 | anthemic, bittersweet | storytelling
- name: Die Toten Hosen
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [punk, punk rock, rock]
  moods: [anthemic, energetic]
  sound: Düsseldorf punk grown into football-stadium singalongs
  kin: [Die Ärzte, Cock Sparrer, The Clash, Bad Religion, Ramones, Dropkick Murphys]
  tracks: |
    Tage wie diese | 2012 | Ballast der Republik | 4 | euphoric, anthemic | party
    Hier kommt Alex | 1988 | Ein kleines bisschen Horrorschau | 4 | rebellious, anthemic | crime
    Nur zu Besuch | 2002 | Auswärtsspiel | 1 | sad, tender | grief
- name: Die Ärzte
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [punk, punk rock, pop punk]
  moods: [funny, energetic]
  sound: Berlin wisecrackers with close harmonies and an anti-fascist streak
  kin: [Die Toten Hosen, NOFX, Green Day, Ramones, Ska-P, The Offspring]
  tracks: |
    Schrei nach Liebe | 1993 | Die Bestie in Menschengestalt | 5 | rebellious, anthemic | protest | explicit
    Westerland | 1988 | Das ist nicht die ganze Wahrheit... | 4 | sunny, playful | sea, longing
    Junge | 2007 | Jazz ist anders | 4 | funny, energetic | family
- name: The Stooges
  aliases: [Iggy & The Stooges]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, proto-punk, garage rock]
  moods: [raw, aggressive, rebellious]
  sound: primal three-chord riffs and feral Detroit howling
  kin: [Iggy Pop, MC5, New York Dolls, The Velvet Underground, The Sonics, Dead Boys, The Saints]
  tracks: |
    I Wanna Be Your Dog | 1969 | The Stooges | 4 | raw,hypnotic | desire
    Search and Destroy | 1973 | Raw Power | 5 | aggressive,rebellious | war
    Gimme Danger | 1973 | Raw Power | 3 | dark,tense | desire
    Down on the Street | 1970 | Fun House | 4 | raw,groovy | city
    Dirt | 1970 | Fun House | 2 | dark,hypnotic | | deep
- name: Iggy Pop
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, proto-punk, art rock]
  moods: [rebellious, raw, confident]
  sound: a leathery baritone prowling over pounding Berlin-era rock
  kin: [The Stooges, David Bowie, Lou Reed, New York Dolls, Patti Smith, Richard Hell & The Voidoids, Magazine]
  tracks: |
    The Passenger | 1977 | Lust for Life | 3 | nocturnal,hypnotic | city,night
    Lust for Life | 1977 | Lust for Life | 5 | energetic,confident | addiction | from Trainspotting
    Nightclubbing | 1977 | The Idiot | 2 | dark,nocturnal | night
    Candy | 1990 | Brick by Brick | 3 | bittersweet,romantic | longing | with Kate Pierson
- name: MC5
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, proto-punk, garage rock, hard rock]
  moods: [raw, rebellious]
  sound: revolutionary sermons through overloaded twin guitars
  kin: [The Stooges, New York Dolls, The Sonics, Blue Cheer, Dead Boys, Flamin' Groovies]
  tracks: |
    Kick Out the Jams | 1969 | Kick Out the Jams | 5 | rebellious,raw | music | explicit
    Ramblin' Rose | 1969 | Kick Out the Jams | 5 | raw,energetic
    Looking at You | 1970 | Back in the USA | 5 | energetic,raw | desire
- name: New York Dolls
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, proto-punk, glam rock, glam punk]
  moods: [raw, playful]
  sound: lipstick-smeared, falling-apart rock and roll
  kin: [The Stooges, MC5, Ramones, T. Rex, Mott The Hoople, Hanoi Rocks, Dead Boys]
  tracks: |
    Personality Crisis | 1973 | New York Dolls | 5 | raw,playful | identity
    Trash | 1973 | New York Dolls | 5 | energetic,playful
    Jet Boy | 1973 | New York Dolls | 5 | energetic,raw | city
- name: Patti Smith
  aliases: [Patti Smith Group]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, art punk, proto-punk]
  moods: [passionate, raw, rebellious]
  sound: incantatory beat poetry riding garage-rock crescendos
  kin: [Television, Lou Reed, PJ Harvey, The Velvet Underground, Pretenders, Richard Hell & The Voidoids, The Raincoats]
  tracks: |
    Because the Night | 1978 | Easter | 4 | passionate,anthemic | love,night
    Gloria | 1975 | Horses | 4 | rebellious,raw | desire
    Dancing Barefoot | 1979 | Wave | 3 | hypnotic,spiritual | love
    People Have the Power | 1988 | Dream of Life | 4 | anthemic,hopeful | protest
    Free Money | 1975 | Horses | 4 | passionate,energetic | money | deep
- name: The Jam
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, mod revival, punk, new wave]
  moods: [energetic, passionate]
  sound: sharp-suited, clipped dispatches from suburban England
  kin: [The Clash, The Who, The Kinks, Buzzcocks, The Style Council, Small Faces, The Creation, The Action]
  tracks: |
    Town Called Malice | 1982 | The Gift | 4 | danceable,bittersweet | city
    That's Entertainment | 1980 | Sound Affects | 3 | bittersweet,reflective | city
    Going Underground | 1980 | | 5 | angry,energetic | protest
    Down in the Tube Station at Midnight | 1978 | All Mod Cons | 4 | tense,dark | storytelling,crime
    English Rose | 1978 | All Mod Cons | 1 | tender,romantic | love | deep
- name: The Cramps
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, psychobilly, garage punk, horror punk]
  moods: [raw, eerie, playful]
  sound: hiccuping B-movie rockabilly dripping with fuzz and reverb
  kin: [The Gun Club, Misfits, Link Wray, The Sonics, X, Charlie Feathers, The Birthday Party]
  tracks: |
    Goo Goo Muck | 1981 | Psychedelic Jungle | 3 | eerie,playful | halloween,night | from Wednesday
    Human Fly | 1978 | | 3 | raw,eerie | halloween
    I Was a Teenage Werewolf | 1980 | Songs the Lord Taught Us | 3 | raw,dark | halloween
- name: The Gun Club
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, punk blues, post-punk, cowpunk]
  moods: [raw, dark, passionate]
  sound: possessed Delta slide blues at punk speed
  kin: [The Cramps, X, The Birthday Party, Nick Cave & The Bad Seeds, The White Stripes, Wipers]
  tracks: |
    Sex Beat | 1981 | Fire of Love | 5 | raw,energetic | desire | explicit
    Mother of Earth | 1982 | Miami | 2 | dark,lonely | death
    Carry Home | 1982 | Miami | 3 | passionate,melancholic | home
- name: The Gaslight Anthem
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, punk, heartland rock]
  moods: [nostalgic, anthemic]
  sound: gravel-voiced Jersey romance at punk tempo
  kin: [The Menzingers, Bruce Springsteen, Against Me!, Social Distortion, Hot Water Music, The Bouncing Souls]
  tracks: |
    The '59 Sound | 2008 | The '59 Sound | 4 | anthemic,bittersweet | death,music
    45 | 2012 | Handwritten | 5 | energetic,anthemic | heartbreak
    Great Expectations | 2008 | The '59 Sound | 4 | nostalgic,passionate | heartbreak
- name: Millencolin
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [punk, skate punk, pop punk]
  moods: [energetic, uplifting]
  sound: tuneful Swedish skate punk with everyday worries
  kin: [NOFX, Lagwagon, Pennywise, Bad Religion, MxPx, Goldfinger, The Offspring]
  tracks: |
    No Cigar | 2000 | Pennybridge Pioneers | 5 | energetic | identity
    Penguins & Polarbears | 2000 | Pennybridge Pioneers | 4 | energetic
    Bullion | 1995 | Life on a Plate | 5 | uplifting
- name: Lagwagon
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, skate punk, melodic hardcore]
  moods: [energetic, bittersweet]
  sound: rueful melodies over tightly wound double time
  kin: [NOFX, Millencolin, Bad Religion, Pennywise, Descendents, Propagandhi, The Bouncing Souls]
  tracks: |
    May 16 | 1998 | Let's Talk About Feelings | 5 | bittersweet | friendship
    Violins | 1995 | Hoss | 5 | bittersweet | heartbreak
    Alien 8 | 1997 | Double Plaidinum | 4 | energetic
- name: Anti-Flag
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, melodic hardcore, pop punk]
  moods: [rebellious, angry]
  sound: gang-vocal slogans against war and empire
  kin: [Rise Against, Bad Religion, Propagandhi, Rancid, Pennywise, NOFX, Against Me!]
  tracks: |
    Die for the Government | 1996 | Die for the Government | 5 | rebellious | protest, war | explicit
    The Press Corpse | 2006 | For Blood and Empire | 5 | angry | protest
    Turncoat | 2003 | The Terror State | 4 | rebellious | protest
- name: The Meteors
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, psychobilly]
  moods: [raw, energetic]
  sound: snarling slap-bass rockabilly about mutants and graves
  kin: [The Cramps, Tiger Army, The Reverend Horton Heat, Misfits, Stray Cats, The Damned]
  tracks: |
    Wreckin' Crew | 1983 | Wreckin' Crew | 5 | rebellious
    Johnny Remember Me | 1983 | Wreckin' Crew | 4 | eerie
    Mutant Rock | 1982 | | 4 | raw
- name: Tiger Army
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, psychobilly]
  moods: [dark, romantic]
  sound: moonlit crooning over galloping upright bass
  kin: [The Reverend Horton Heat, The Meteors, AFI, Social Distortion, Misfits, The Cramps]
  tracks: |
    Forever Fades Away | 2007 | Music from Regions Beyond | 4 | melancholic
    Rose of the Devil's Garden | 2004 | III: Ghost Tigers Rise | 3 | dark, romantic
    Outlaw Heart | 1999 | Tiger Army | 2 | lonely
- name: The Reverend Horton Heat
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, psychobilly, rockabilly]
  moods: [energetic, funny]
  sound: hot-rod guitar sermons on gin and steak
  kin: [The Cramps, Stray Cats, Tiger Army, The Meteors, Social Distortion, Dick Dale]
  tracks: |
    Psychobilly Freakout | 1990 | Smoke 'Em If You Got 'Em | 5 | energetic
    Baddest of the Bad | 1994 | Liquor in the Front | 5 | raw | heartbreak
    Bales of Cocaine | 1993 | The Full-Custom Gospel Sounds | 4 | funny | crime | explicit
