- name: A Tribe Called Quest
  aliases: [ATCQ]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, jazz rap, east coast hip hop, alternative hip hop]
  moods: [groovy, mellow, playful]
  sound: easy back-and-forth banter over upright bass and crisp snares
  kin: [De La Soul, Digable Planets, The Pharcyde, Jungle Brothers, Pete Rock & C.L. Smooth, Gang Starr, Slum Village, Souls Of Mischief, The Roots]
  tracks: |
    Can I Kick It? | 1990 | People's Instinctive Travels and the Paths of Rhythm | 3 | groovy, mellow, playful | music
    Electric Relaxation | 1993 | Midnight Marauders | 2 | smooth, sensual | desire | explicit
    Award Tour | 1993 | Midnight Marauders | 3 | groovy, confident | travel, music | explicit
    Check the Rhime | 1991 | The Low End Theory | 3 | groovy, playful | friendship, music
    Scenario | 1991 | The Low End Theory | 5 | energetic, playful | | explicit; with Leaders of the New School
    We the People.... | 2016 | We Got It from Here... Thank You 4 Your Service | 4 | rebellious, heavy | protest | explicit
    Bonita Applebum | 1990 | People's Instinctive Travels and the Paths of Rhythm | 2 | mellow, romantic | desire
    Excursions | 1991 | The Low End Theory | 3 | hypnotic, groovy | music | deep
    Lyrics to Go | 1993 | Midnight Marauders | 3 | hypnotic, mellow | music | explicit; deep
- name: De La Soul
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, alternative hip hop, jazz rap, east coast hip hop]
  moods: [playful, sunny, quirky]
  sound: in-jokes and gentle wisdom over technicolour sample collages
  kin: [A Tribe Called Quest, Jungle Brothers, The Pharcyde, Digable Planets, Jurassic 5, Mos Def, Stetsasonic]
  tracks: |
    Me Myself and I | 1989 | 3 Feet High and Rising | 4 | playful, groovy | identity
    Eye Know | 1989 | 3 Feet High and Rising | 3 | sunny, happy | love
    The Magic Number | 1989 | 3 Feet High and Rising | 4 | playful, happy | friendship | from Spider-Man: No Way Home
    Stakes Is High | 1996 | Stakes Is High | 3 | reflective, groovy | protest, music | explicit
    Breakadawn | 1993 | Buhloone Mindstate | 2 | mellow, smooth
- name: Gang Starr
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, east coast hip hop, boom bap, jazz rap]
  moods: [confident, groovy, reflective]
  sound: monotone street wisdom over chopped jazz and scratched choruses
  kin: [Guru, Pete Rock & C.L. Smooth, Jeru the Damaja, Group Home, A Tribe Called Quest, Eric B. & Rakim, Nas]
  tracks: |
    Mass Appeal | 1994 | Hard to Earn | 3 | hypnotic, groovy | music | explicit
    Full Clip | 1999 | Full Clip: A Decade of Gang Starr | 3 | confident, groovy | | explicit
    Moment of Truth | 1998 | Moment of Truth | 3 | reflective, hopeful | perseverance | explicit
    Jazz Thing | 1990 | | 3 | groovy, smooth | music, history | from Mo' Better Blues
- name: The Roots
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, jazz rap, conscious hip hop, alternative hip hop]
  moods: [groovy, reflective, smooth]
  sound: relentless verses over a live band's dry snare and electric piano
  kin: [Common, Mos Def, A Tribe Called Quest, Black Star, Talib Kweli, Slum Village, Erykah Badu, Bahamadia]
  tracks: |
    You Got Me | 1999 | Things Fall Apart | 2 | smooth, melancholic | love | explicit; with Erykah Badu; with Eve
    The Seed (2.0) | 2002 | Phrenology | 4 | groovy, energetic | desire, music | explicit; with Cody ChesnuTT
    What They Do | 1996 | Illadelph Halflife | 2 | mellow, smooth | music | explicit; with Raphael Saadiq
    The Next Movement | 1999 | Things Fall Apart | 3 | groovy, confident | music | explicit
    The Fire | 2010 | How I Got Over | 4 | triumphant, uplifting | perseverance | with John Legend
- name: Common
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, conscious hip hop, jazz rap, midwest hip hop]
  moods: [warm, reflective, smooth]
  sound: earnest South Side reflections over glowing soul chops
  kin: [Mos Def, Talib Kweli, The Roots, Slum Village, Lupe Fiasco, Kanye West, Little Brother]
  tracks: |
    The Light | 2000 | Like Water for Chocolate | 3 | warm, romantic | love | explicit
    I Used to Love H.E.R. | 1994 | Resurrection | 3 | nostalgic, mellow | music, storytelling | explicit
    Be (Intro) | 2005 | Be | 3 | uplifting, hopeful | faith, family | explicit
    Go! | 2005 | Be | 3 | smooth, sensual | desire | explicit
    Glory | 2014 | | 3 | epic, hopeful | protest, freedom | with John Legend; from Selma
- name: Mos Def
  aliases: [Yasiin Bey]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, conscious hip hop, east coast hip hop, jazz rap]
  moods: [groovy, reflective, warm]
  sound: nimble Brooklyn humanism that slips from rhyme into song
  kin: [Black Star, Talib Kweli, Common, The Roots, A Tribe Called Quest, De La Soul, J-Live]
  tracks: |
    Ms. Fat Booty | 1999 | Black on Both Sides | 3 | groovy, playful | storytelling, desire | explicit
    Mathematics | 1999 | Black on Both Sides | 3 | confident, groovy | protest | explicit
    Umi Says | 1999 | Black on Both Sides | 2 | spiritual, mellow | freedom
    Auditorium | 2009 | The Ecstatic | 3 | hypnotic, cinematic | war | with Slick Rick
    May-December | 1999 | Black on Both Sides | 2 | mellow, warm | | instrumental; deep
- name: Talib Kweli
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, conscious hip hop, east coast hip hop]
  moods: [hopeful, passionate, groovy]
  sound: word-crammed activist verses over gospel-warmed soul beats
  kin: [Black Star, Mos Def, Common, The Roots, Little Brother, Lupe Fiasco, J-Live]
  tracks: |
    Get By | 2002 | Quality | 4 | uplifting, passionate | perseverance | explicit
    The Blast | 2000 | Train of Thought | 3 | smooth, groovy | music | explicit; with Hi-Tek
    Never Been in Love | 2004 | The Beautiful Struggle | 3 | warm, romantic | love | explicit
- name: Black Star
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, conscious hip hop, east coast hip hop, boom bap]
  moods: [reflective, groovy, nocturnal]
  sound: two Brooklyn bookshop poets trading verses over dusky beats
  kin: [Mos Def, Talib Kweli, Common, The Roots, A Tribe Called Quest, Binary Star, Blackalicious]
  tracks: |
    Definition | 1998 | Mos Def & Talib Kweli Are Black Star | 4 | energetic, groovy | music | explicit
    Respiration | 1998 | Mos Def & Talib Kweli Are Black Star | 2 | nocturnal, reflective | city, night | explicit; with Common
    Thieves in the Night | 1998 | Mos Def & Talib Kweli Are Black Star | 2 | reflective, mellow | identity | explicit
- name: Digable Planets
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [hip hop, jazz rap, alternative hip hop]
  moods: [mellow, smooth, groovy]
  sound: whispery beatnik rhymes over walking bass and muted horns
  kin: [A Tribe Called Quest, De La Soul, Guru, The Pharcyde, Shabazz Palaces, Camp Lo, The Nonce]
  tracks: |
    Rebirth of Slick (Cool Like Dat) | 1992 | Reachin' (A New Refutation of Time and Space) | 3 | smooth, groovy | music
    Where I'm From | 1993 | Reachin' (A New Refutation of Time and Space) | 3 | sunny, mellow | home, city
    Black Ego | 1994 | Blowout Comb | 2 | mellow, nocturnal | identity | explicit; deep
    9th Wonder (Blackitolism) | 1994 | Blowout Comb | 3 | groovy, hypnotic | city | explicit
- name: The Pharcyde
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, jazz rap, west coast hip hop]
  moods: [playful, mellow, funny]
  sound: squeaky class-clown confessions over woozy jazz loops
  kin: [Souls Of Mischief, A Tribe Called Quest, De La Soul, Freestyle Fellowship, Jurassic 5, Slum Village, People Under The Stairs]
  tracks: |
    Passin' Me By | 1992 | Bizarre Ride II the Pharcyde | 3 | bittersweet, mellow | longing, growing up | explicit
    Runnin' | 1995 | Labcabincalifornia | 3 | mellow, reflective | perseverance | explicit
    Drop | 1995 | Labcabincalifornia | 3 | hypnotic, groovy | music | explicit
    Otha Fish | 1992 | Bizarre Ride II the Pharcyde | 3 | bittersweet, smooth | heartbreak | explicit
- name: Pete Rock & C.L. Smooth
  aliases: [Pete Rock]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, jazz rap, east coast hip hop, boom bap]
  moods: [warm, smooth, nostalgic]
  sound: echoing horn loops and filtered bass beneath velvety verses
  kin: [InI, Gang Starr, A Tribe Called Quest, Main Source, Brand Nubian, Little Brother, J Dilla]
  tracks: |
    They Reminisce Over You (T.R.O.Y.) | 1992 | Mecca and the Soul Brother | 3 | nostalgic, warm | grief, family
    Straighten It Out | 1992 | Mecca and the Soul Brother | 3 | groovy, warm | music
    I Got a Love | 1994 | The Main Ingredient | 3 | smooth, groovy | love | explicit
- name: Souls Of Mischief
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, jazz rap, west coast hip hop, alternative hip hop]
  moods: [mellow, groovy, playful]
  sound: four Oakland teenagers' tumbling rhymes over sped-up jazz fusion
  kin: [The Pharcyde, A Tribe Called Quest, Freestyle Fellowship, Deltron 3030, The Nonce, People Under The Stairs, Digable Planets]
  tracks: |
    93 'Til Infinity | 1993 | 93 'til Infinity | 3 | mellow, sunny, nostalgic | friendship | explicit
    Cab Fare | | | 3 | mellow, playful | storytelling | explicit
    That's When Ya Lost | 1993 | 93 'til Infinity | 4 | groovy, confident | | explicit
- name: Jurassic 5
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, alternative hip hop, west coast hip hop]
  moods: [groovy, sunny, playful]
  sound: harmonised park-jam routines over flute loops and deft turntable cuts
  kin: [Blackalicious, People Under The Stairs, The Pharcyde, De La Soul, A Tribe Called Quest, J-Live, Souls Of Mischief]
  tracks: |
    What's Golden | 2002 | Power in Numbers | 4 | groovy, confident | music
    Concrete Schoolyard | 1997 | Jurassic 5 | 3 | sunny, nostalgic | music
    Quality Control | 2000 | Quality Control | 3 | groovy, playful | music | explicit
- name: Slum Village
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, jazz rap, alternative hip hop, midwest hip hop]
  moods: [mellow, groovy, smooth]
  sound: offhand Detroit come-ons over J Dilla's tipsy, pillowy swing
  kin: [J Dilla, A Tribe Called Quest, Little Brother, Common, Dwele, The Pharcyde, The Roots]
  tracks: |
    Fall in Love | 2000 | Fantastic, Vol. 2 | 2 | mellow, dreamy | music | explicit
    Selfish | 2004 | Detroit Deli (A Taste of Detroit) | 3 | smooth, warm | desire | explicit; with Kanye West; with John Legend
    Tainted | 2002 | Trinity (Past, Present and Future) | 3 | smooth, groovy | love | explicit; with Dwele
- name: J Dilla
  aliases: [Jay Dee, Dilla]
  country: US
  voice: none
  fame: 4
  genres: [hip hop, instrumental hip hop, jazz rap]
  moods: [warm, groovy, bittersweet]
  sound: lurching off-grid drums and soul samples chopped into love letters
  kin: [Slum Village, Madlib, Madvillain, Pete Rock & C.L. Smooth, Quasimoto, Nujabes, A Tribe Called Quest, MF DOOM, Ras G, Mndsgn]
  tracks: |
    Don't Cry | 2006 | Donuts | 3 | bittersweet, warm
    So Far to Go | 2006 | The Shining | 2 | dreamy, sensual | love | vocal; voice male; language en; explicit; with Common; with D'Angelo
    Time: The Donut of the Heart | 2006 | Donuts | 2 | mellow, nostalgic
    Workinonit | 2006 | Donuts | 4 | energetic, groovy
    Last Donut of the Night | 2006 | Donuts | 2 | melancholic, warm
    Think Twice | 2001 | Welcome 2 Detroit | 2 | smooth, nocturnal | | vocal; voice male; language en; deep
- name: Little Brother
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, boom bap, chipmunk soul]
  moods: [warm, reflective, groovy]
  sound: working-stiff wit over 9th Wonder's honeyed soul loops
  kin: [Slum Village, The Foreign Exchange, Blu & Exile, Rapsody, A Tribe Called Quest, Common, Oddisee]
  tracks: |
    Lovin' It | 2005 | The Minstrel Show | 3 | warm, groovy | | explicit; with Joe Scudda
    Whatever You Say | 2003 | The Listening | 3 | smooth, mellow | desire | explicit
    Speed | 2003 | The Listening | 3 | groovy, reflective | work | explicit
- name: Blu & Exile
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, jazz rap, west coast hip hop]
  moods: [warm, reflective, hopeful]
  sound: broke twenty-something soul-searching over sunlit, crackling chops
  kin: [Little Brother, Common, Oddisee, People Under The Stairs, Slum Village, Shad, CunninLynguists]
  tracks: |
    Dancing in the Rain | 2007 | Below the Heavens | 2 | mellow, hopeful | work, rain | explicit
    Blu Colla Workers | 2007 | Below the Heavens | 3 | warm, groovy | work, love | explicit
    The World Is (Below the Heavens) | 2007 | Below the Heavens | 3 | uplifting, reflective | faith | explicit
- name: People Under The Stairs
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, jazz rap, west coast hip hop, underground hip hop]
  moods: [sunny, mellow, groovy]
  sound: backyard barbecue rhymes over lovingly dug funk and jazz
  kin: [Jurassic 5, The Pharcyde, Souls Of Mischief, Blackalicious, The Nonce, Blu & Exile, J-Live]
  tracks: |
    Acid Raindrops | 2002 | O.S.T. | 2 | mellow, sunny | | explicit
    San Francisco Knights | 1998 | The Next Step | 2 | mellow, nostalgic | city, travel | explicit
    Montego Slay | 2002 | O.S.T. | 3 | sunny, groovy | | explicit
- name: Blackalicious
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, alternative hip hop, conscious hip hop, west coast hip hop]
  moods: [uplifting, complex, groovy]
  sound: gymnastic, good-hearted wordplay over expansive funk and soul
  kin: [Jurassic 5, Freestyle Fellowship, Deltron 3030, The Roots, People Under The Stairs, J-Live, Black Star]
  tracks: |
    Alphabet Aerobics | 1999 | A2G | 4 | playful, complex
    Make You Feel That Way | 2002 | Blazing Arrow | 3 | happy, warm, uplifting
    Deception | 1999 | Nia | 3 | groovy, playful | storytelling, money
- name: Guru
  aliases: [Jazzmatazz]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, jazz rap, acid jazz]
  moods: [smooth, mellow, nocturnal]
  sound: calm baritone rhymes alongside jazz veterans soloing live
  kin: [Gang Starr, Digable Planets, The Roots, A Tribe Called Quest, Pete Rock & C.L. Smooth, Bahamadia]
  beyond: [Us3]
  tracks: |
    Loungin' | 1993 | Jazzmatazz, Vol. 1 | 3 | smooth, mellow | music | with Donald Byrd
    No Time to Play | 1993 | Jazzmatazz, Vol. 1 | 3 | groovy, sunny | work | with Ronny Jordan
    Le Bien, Le Mal | 1993 | Jazzmatazz, Vol. 1 | 3 | groovy, smooth | | with MC Solaar
- name: Jungle Brothers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, golden age hip hop, jazz rap, alternative hip hop]
  moods: [groovy, playful, warm]
  sound: loose Afrocentric jams that welcomed house music into rap
  kin: [De La Soul, A Tribe Called Quest, Queen Latifah, Stetsasonic, Brand Nubian, Digable Planets]
  beyond: [Black Sheep]
  tracks: |
    Straight Out the Jungle | 1988 | Straight Out the Jungle | 3 | groovy, raw | city
    I'll House You | 1988 | Straight Out the Jungle | 5 | danceable, energetic | dancing | genre house
    Doin' Our Own Dang | 1989 | Done by the Forces of Nature | 4 | playful, groovy | friendship | with De La Soul; with Queen Latifah
- name: Lupe Fiasco
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, conscious hip hop, pop rap]
  moods: [reflective, complex, uplifting]
  sound: layered allegories and skate-kid stories over sweeping strings
  kin: [Common, Kanye West, Talib Kweli, Mos Def, Mick Jenkins, J. Cole, Kendrick Lamar]
  tracks: |
    Kick, Push | 2006 | Food & Liquor | 3 | smooth, nostalgic | growing up, storytelling
    Superstar | 2007 | The Cool | 3 | anthemic, bittersweet | music | with Matthew Santos
    The Show Goes On | 2010 | Lasers | 4 | uplifting, anthemic | perseverance | explicit
    Daydreamin' | 2006 | Food & Liquor | 3 | dreamy, lush | city | explicit; with Jill Scott
    Mural | 2015 | Tetsuo & Youth | 3 | complex, epic | | explicit; deep
- name: Noname
  country: US
  language: en
  voice: female
  fame: 3
  genres: [hip hop, jazz rap, conscious hip hop, neo soul]
  moods: [mellow, reflective, warm]
  sound: soft-spoken slam poetry skipping across lullaby jazz chords
  kin: [Saba, Smino, Jamila Woods, Mick Jenkins, Ivy Sole, Chance the Rapper, Little Simz, Rapsody]
  tracks: |
    Diddy Bop | 2016 | Telefone | 2 | nostalgic, warm | growing up, summer | explicit; with Raury; with Cam O'bi
    Self | 2018 | Room 25 | 2 | mellow, confident | identity | explicit
    Yesterday | 2016 | Telefone | 2 | bittersweet, tender | grief | explicit
    Rainforest | 2021 | | 3 | groovy, reflective | protest | explicit
- name: Saba
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, conscious hip hop, jazz rap]
  moods: [reflective, melancholic, mellow]
  sound: quicksilver West Side elegies over muted piano and trumpet
  kin: [Noname, Smino, Mick Jenkins, Chance the Rapper, JID, Isaiah Rashad, McKinley Dixon]
  tracks: |
    Photosynthesis | 2016 | Bucket List Project | 2 | mellow, warm | | explicit; with Jean Deaux
    PROM / KING | 2018 | CARE FOR ME | 3 | sad, tense | grief, storytelling | explicit
    BUSY / SIRENS | 2018 | CARE FOR ME | 2 | lonely, reflective | loneliness, grief | explicit
- name: Mick Jenkins
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, jazz rap]
  moods: [reflective, nocturnal, mellow]
  sound: deep-voiced extended metaphors over submerged, jazzy beats
  kin: [Saba, Noname, Joey Bada$$, Isaiah Rashad, Smino, EARTHGANG, Lupe Fiasco]
  tracks: |
    Jazz | 2014 | The Water[s] | 2 | nocturnal, atmospheric | | explicit
    Martyrs | 2013 | The Water[s] | 3 | dark, reflective | protest | explicit
    Carefree | 2020 | The Circus | 2 | mellow, smooth | protest | explicit
- name: Rapsody
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hip hop, conscious hip hop, boom bap]
  moods: [confident, reflective, warm]
  sound: intricate tributes to Black womanhood over rich soul samples
  kin: [Little Brother, Ms. Lauryn Hill, Little Simz, Noname, Bahamadia, MC Lyte, Kendrick Lamar]
  tracks: |
    Power | 2017 | Laila's Wisdom | 3 | confident, heavy | identity | explicit; with Kendrick Lamar
    Ibtihaj | 2019 | Eve | 3 | confident, groovy | self-belief | explicit; with D'Angelo; with GZA
    Nina | 2019 | Eve | 3 | reflective, passionate | identity | explicit
- name: Oddisee
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, jazz rap]
  moods: [warm, uplifting, groovy]
  sound: clear-eyed grown-up rhymes over brassy, go-go-tinged live grooves
  kin: [Little Brother, Blu & Exile, Shad, The Roots, J-Live, Homeboy Sandman, Common]
  tracks: |
    That's Love | 2015 | The Good Fight | 4 | uplifting, groovy | love, friendship
    Things | 2017 | The Iceberg | 4 | danceable, reflective
    You Grew Up | 2017 | The Iceberg | 3 | reflective, bittersweet | growing up, storytelling
- name: CunninLynguists
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, southern hip hop, underground hip hop]
  moods: [melancholic, lush, reflective]
  sound: Southern morality tales over Kno's aching, cinematic sample work
  kin: [Atmosphere, Little Brother, Blu & Exile, Binary Star, Goodie Mob, Brother Ali, Big K.R.I.T.]
  tracks: |
    Lynguistics | 2001 | Will Rap for Food | 4 | playful, energetic | | explicit
    Brain Cell | 2006 | A Piece of Strange | 3 | melancholic, reflective | | explicit
    Nothing to Give | 2006 | A Piece of Strange | 2 | dark, nocturnal | night | explicit
- name: The Nonce
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, jazz rap, west coast hip hop, underground hip hop]
  moods: [mellow, nostalgic, smooth]
  sound: drowsy Los Angeles reminiscence over soft, bass-heavy jazz loops
  kin: [Freestyle Fellowship, The Pharcyde, Souls Of Mischief, Digable Planets, People Under The Stairs, InI, A Tribe Called Quest]
  tracks: |
    Mix Tapes | 1994 | World Ultimate | 2 | nostalgic, mellow | music | explicit
    Bus Stops | 1995 | World Ultimate | 2 | mellow, smooth | city | explicit
- name: InI
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, jazz rap, boom bap, east coast hip hop]
  moods: [mellow, warm, smooth]
  sound: low-key righteous rhymes over Pete Rock's long-shelved, glowing beats
  kin: [Pete Rock & C.L. Smooth, The Nonce, Group Home, O.C., A Tribe Called Quest, Slum Village, Main Source]
  tracks: |
    Fakin' Jax | 1996 | Center of Attention | 3 | smooth, groovy | | explicit; with Pete Rock
    Grown Man Sport | | Center of Attention | 2 | mellow, warm | | explicit
    Think Twice | | Center of Attention | 2 | mellow, reflective | | explicit
- name: Freestyle Fellowship
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, jazz rap, west coast hip hop, underground hip hop]
  moods: [complex, playful, groovy]
  sound: scatting, shape-shifting flows improvised like bebop horn solos
  kin: [The Pharcyde, The Nonce, Busdriver, Souls Of Mischief, Blackalicious, Jurassic 5, Open Mike Eagle]
  tracks: |
    Inner City Boundaries | 1993 | Innercity Griots | 3 | smooth, groovy | identity, freedom
    Park Bench People | 1993 | Innercity Griots | 2 | reflective, mellow | city
    Hot Potato | 1993 | Innercity Griots | 4 | playful, complex | | explicit
- name: Bahamadia
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hip hop, jazz rap, east coast hip hop, boom bap]
  moods: [mellow, smooth, confident]
  sound: a buttery Philadelphia monotone threading through dusky jazz beats
  kin: [The Roots, Gang Starr, Jeru the Damaja, MC Lyte, Rapsody, Digable Planets, Guru]
  tracks: |
    Uknowhowwedu | 1995 | Kollage | 3 | smooth, groovy | city, music
    I Confess | 1996 | Kollage | 2 | smooth, romantic | love
    Spontaneity | 1996 | Kollage | 2 | hypnotic, mellow | music | explicit
- name: Ivy Sole
  country: US
  language: en
  voice: female
  fame: 1
  genres: [hip hop, conscious hip hop, neo soul]
  moods: [warm, reflective, tender]
  sound: church-raised queer love poems half rapped over soft keys
  kin: [Noname, Jamila Woods, Saba, Kota the Friend, Sampa the Great, Rapsody, Yaya Bey]
  tracks: |
    Backwoods | 2018 | Overgrown | 2 | mellow, sensual | love | explicit
    Rollercoaster | 2018 | Overgrown | 2 | smooth, bittersweet | love | explicit
- name: McKinley Dixon
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, jazz rap, conscious hip hop]
  moods: [lush, passionate, reflective]
  sound: novelistic mourning and joy over harp, horns and live drums
  kin: [Saba, Noname, MAVI, The Roots, Kendrick Lamar, Little Simz, R.A.P. Ferreira]
  tracks: |
    Run, Run, Run | 2023 | Beloved! Paradise! Jazz!? | 3 | bittersweet, groovy | growing up | explicit
    Tyler, Forever | 2023 | Beloved! Paradise! Jazz!? | 4 | triumphant, passionate | grief, friendship | explicit
    Sun, I Rise | 2022 | Beloved! Paradise! Jazz!? | 3 | lush, reflective | | explicit
- name: Kota the Friend
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, jazz rap, conscious hip hop]
  moods: [mellow, sunny, hopeful]
  sound: unhurried gratitude over porch-light guitar and piano loops
  kin: [Saba, Chance the Rapper, Mac Miller, Ivy Sole, Kofi Stone, Loyle Carner, Aminé]
  tracks: |
    Colorado | 2018 | Anything. | 2 | mellow, sunny | | explicit
    Alkaline | 2019 | FOTO | 2 | mellow, warm | | explicit
    Long Beach | 2020 | EVERYTHING | 3 | sunny, happy | | explicit
- name: Sampa the Great
  country: ZM
  language: en
  voice: female
  fame: 2
  genres: [hip hop, conscious hip hop, neo soul]
  moods: [confident, spiritual, triumphant]
  sound: crackling homecoming declarations over brassy soul and Zambian choruses
  kin: [Little Simz, Noname, Rapsody, Ms. Lauryn Hill, Hiatus Kaiyote, Kojey Radical, Ivy Sole]
  tracks: |
    Final Form | 2019 | The Return | 4 | triumphant, confident | identity, self-belief | explicit
    Energy | 2018 | | 3 | spiritual, groovy | identity | explicit; with Nadeem Din-Gabisi
    Never Forget | 2022 | As Above, So Below | 4 | triumphant, hypnotic | history, home
- name: Shad
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [hip hop, conscious hip hop, alternative hip hop]
  moods: [warm, playful, hopeful]
  sound: self-deprecating puns and immigrant pride over bright soul loops
  kin: [Oddisee, Blu & Exile, Common, J-Live, Homeboy Sandman, Brother Ali, Little Brother]
  tracks: |
    Rose Garden | 2010 | TSOL | 3 | uplifting, warm | faith
    The Old Prince Still Lives at Home | 2007 | The Old Prince | 3 | funny, playful | money, home
    Fam Jam (Fe Sum Immigrins) | 2013 | Flying Colours | 4 | happy, groovy | family, identity
- name: J-Live
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hip hop, underground hip hop, conscious hip hop, boom bap]
  moods: [groovy, playful, reflective]
  sound: an English teacher's airtight conceits over warm, scratched-up beats
  kin: [Mos Def, Talib Kweli, Binary Star, Oddisee, Blackalicious, De La Soul, Homeboy Sandman]
  tracks: |
    Braggin' Writes | 1995 | The Best Part | 3 | confident, groovy | music | explicit
    Them That's Not | 2001 | The Best Part | 3 | playful, complex | storytelling, music | explicit
    Satisfied? | 2002 | All of the Above | 3 | groovy, reflective | protest | explicit
- name: Binary Star
  country: US
  language: en
  voice: male
  fame: 1
  genres: [hip hop, underground hip hop, conscious hip hop, boom bap]
  moods: [reflective, raw, complex]
  sound: dense Michigan wordplay over shoestring piano loops
  kin: [Black Star, J-Live, CunninLynguists, Blackalicious, Blu & Exile, Atmosphere, Eyedea & Abilities]
  tracks: |
    Reality Check | 2000 | Masters of the Universe | 3 | reflective, cinematic | music | explicit
    Honest Expression | 2000 | Masters of the Universe | 3 | reflective, mellow | music | explicit
    Masters of the Universe | 2000 | Masters of the Universe | 3 | confident, raw | | explicit
