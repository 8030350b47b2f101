- name: Linkin Park
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, nu metal, alternative rock, rap rock, rap metal]
  moods: [angry, anthemic, passionate]
  sound: Chester Bennington's wounded scream meshed with rap and electronics
  kin: [Papa Roach, Breaking Benjamin, Limp Bizkit, Evanescence, Three Days Grace, Bring Me The Horizon, Korn, P.O.D., Nothing More, 10 Years]
  tracks: |
    In the End | 2000 | Hybrid Theory | 4 | melancholic, anthemic | heartbreak
    Numb | 2003 | Meteora | 4 | anthemic, melancholic | identity, family
    Faint | 2003 | Meteora | 5 | angry, energetic
    What I've Done | 2007 | Minutes to Midnight | 4 | anthemic, reflective | | from Transformers
    One Step Closer | 2000 | Hybrid Theory | 5 | angry, heavy
    Crawling | 2000 | Hybrid Theory | 4 | passionate, dark | mental health, addiction
    One More Light | 2017 | One More Light | 1 | sad, tender | grief | genre pop
    The Emptiness Machine | 2024 | From Zero | 4 | anthemic, energetic | | explicit; voice mixed
    My December | 2000 | | 1 | lonely, melancholic | winter, loneliness | deep
    The Little Things Give You Away | 2007 | Minutes to Midnight | 2 | sad, epic | protest | deep
- name: Korn
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, nu metal, alternative metal]
  moods: [dark, angry, groovy]
  sound: clicking bass, seven-string murk and sobbing childhood trauma
  kin: [Slipknot, Coal Chamber, Limp Bizkit, Deftones, Mudvayne, System Of A Down, Static-X, Nothingface]
  tracks: |
    Freak on a Leash | 1998 | Follow the Leader | 4 | dark, groovy | mental health
    Blind | 1994 | Korn | 4 | heavy, tense | mental health
    Falling Away from Me | 1999 | Issues | 4 | eerie, heavy | family, mental health
    Coming Undone | 2005 | See You on the Other Side | 4 | heavy, groovy | mental health
    Got the Life | 1998 | Follow the Leader | 4 | groovy, energetic | | explicit
    Here to Stay | 2002 | Untouchables | 4 | heavy, angry | | explicit
    Hollow Life | 2002 | Untouchables | 3 | eerie, melancholic | | deep
    Dirty | 1999 | Issues | 3 | dark, sad | | deep; explicit
- name: Slipknot
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, nu metal, alternative metal, groove metal]
  moods: [aggressive, angry, heavy]
  sound: nine masked Iowans battering kegs, turntables and downtuned guitars
  kin: [Korn, Mudvayne, System Of A Down, Vended, Machine Head, Lamb of God, Soulfly, Static-X]
  tracks: |
    Duality | 2004 | Vol. 3: (The Subliminal Verses) | 5 | angry, anthemic | mental health
    Psychosocial | 2008 | All Hope Is Gone | 5 | heavy, anthemic
    Before I Forget | 2004 | Vol. 3: (The Subliminal Verses) | 5 | aggressive, groovy | identity
    Wait and Bleed | 1999 | Slipknot | 5 | aggressive, dark | | explicit
    Snuff | 2008 | All Hope Is Gone | 2 | sad, passionate | heartbreak
    People = Shit | 2001 | Iowa | 5 | aggressive, angry | | explicit
    Unsainted | 2019 | We Are Not Your Kind | 5 | epic, aggressive | mental health | explicit
    Circle | 2004 | Vol. 3: (The Subliminal Verses) | 2 | melancholic, eerie | | deep
    Gently | 2001 | Iowa | 3 | dark, tense | | deep
- name: System Of A Down
  aliases: [SOAD]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [metal, alternative metal, nu metal]
  moods: [quirky, aggressive, rebellious]
  sound: whiplash protest metal with Armenian harmonies and absurdist outbursts
  kin: [Rage Against The Machine, Korn, Slipknot, Faith No More, Deftones, Mudvayne, Snot, Dead Kennedys]
  tracks: |
    Chop Suey! | 2001 | Toxicity | 5 | aggressive, passionate | death, faith
    Toxicity | 2001 | Toxicity | 4 | heavy, anthemic | city
    Aerials | 2001 | Toxicity | 3 | melancholic, epic
    B.Y.O.B. | 2005 | Mezmerize | 5 | aggressive, quirky | war, protest | explicit
    Lonely Day | 2005 | Hypnotize | 2 | lonely, melancholic | loneliness
    Sugar | 1998 | System of a Down | 5 | quirky, aggressive | | explicit
    Roulette | 2002 | Steal This Album! | 1 | tender, melancholic | love | deep
    Holy Mountains | 2005 | Hypnotize | 4 | epic, angry | history | deep
- name: Deftones
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, alternative metal, nu metal, shoegaze]
  moods: [heavy, dreamy, sensual]
  sound: breathy, sensual croons floating over crushing low guitars
  kin: [Loathe, Far, Fleshwater, Chevelle, A Perfect Circle, Glassjaw, Quicksand, Hum, Korn]
  tracks: |
    Change (In the House of Flies) | 2000 | White Pony | 3 | dark, sensual
    My Own Summer (Shove It) | 1997 | Around the Fur | 4 | heavy, tense | summer
    Be Quiet and Drive (Far Away) | 1997 | Around the Fur | 4 | dreamy, heavy | road, longing
    Sextape | 2010 | Diamond Eyes | 2 | dreamy, romantic | sea, desire
    Cherry Waves | 2006 | Saturday Night Wrist | 3 | dreamy, passionate | sea, love
    Digital Bath | 2000 | White Pony | 3 | nocturnal, sensual
    Rosemary | 2012 | Koi No Yokan | 3 | atmospheric, heavy | love, space
    Teenager | 2000 | White Pony | 1 | tender, nostalgic | heartbreak | deep; genre trip hop
    When Girls Telephone Boys | 2003 | Deftones | 5 | aggressive, noisy | | deep; explicit
- name: Limp Bizkit
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, nu metal, rap metal]
  moods: [angry, groovy, rebellious]
  sound: bratty tantrum raps over Wes Borland's elastic riffs
  kin: [Korn, Linkin Park, Papa Roach, P.O.D., Snot, Rage Against The Machine, Skindred]
  tracks: |
    Break Stuff | 1999 | Significant Other | 5 | angry, groovy | | explicit
    Rollin' (Air Raid Vehicle) | 2000 | Chocolate Starfish and the Hot Dog Flavored Water | 5 | energetic, confident | party | explicit
    Nookie | 1999 | Significant Other | 4 | groovy, angry | heartbreak | explicit
    Take a Look Around | 2000 | Chocolate Starfish and the Hot Dog Flavored Water | 4 | tense, energetic | | explicit; from Mission: Impossible 2
    Behind Blue Eyes | 2003 | Results May Vary | 2 | sad, lonely | loneliness
- name: Rage Against The Machine
  aliases: [RATM]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, rap metal, alternative metal, funk metal]
  moods: [angry, rebellious, groovy]
  sound: revolutionary raps over funk riffs and turntable-mimicking guitar
  kin: [System Of A Down, Refused, Public Enemy, Faith No More, Snot, Helmet, Limp Bizkit, Audioslave]
  tracks: |
    Killing in the Name | 1992 | Rage Against the Machine | 5 | angry, rebellious | protest | explicit
    Bulls on Parade | 1996 | Evil Empire | 5 | groovy, angry | protest, war | explicit
    Guerrilla Radio | 1999 | The Battle of Los Angeles | 5 | energetic, rebellious | protest | explicit
    Bombtrack | 1992 | Rage Against the Machine | 4 | groovy, angry | protest | explicit
    Wake Up | 1992 | Rage Against the Machine | 4 | heavy, rebellious | protest, history | explicit; from The Matrix
    Sleep Now in the Fire | 1999 | The Battle of Los Angeles | 5 | energetic, rebellious | protest, money
    Maria | 1999 | The Battle of Los Angeles | 4 | heavy, angry | protest, work | deep
    Settle for Nothing | 1992 | Rage Against the Machine | 3 | dark, tense | family | deep
- name: Disturbed
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, alternative metal, nu metal, hard rock]
  moods: [aggressive, anthemic]
  sound: David Draiman's staccato bark over marching riffs
  kin: [Godsmack, Five Finger Death Punch, Drowning Pool, Sevendust, Breaking Benjamin, Mudvayne, Korn, Nothingface, Nothing More]
  tracks: |
    Down with the Sickness | 2000 | The Sickness | 5 | aggressive, groovy | mental health | explicit
    The Sound of Silence | 2015 | Immortalized | 2 | epic, melancholic | loneliness
    Stricken | 2005 | Ten Thousand Fists | 4 | heavy, anthemic | heartbreak
    Indestructible | 2008 | Indestructible | 4 | triumphant, aggressive | war, self-belief
    Ten Thousand Fists | 2005 | Ten Thousand Fists | 4 | anthemic, heavy | protest
- name: Papa Roach
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, nu metal, alternative metal, hard rock]
  moods: [angry, anthemic]
  sound: open-wound confessions shouted over wiry, hooky riffs
  kin: [Linkin Park, P.O.D., Three Days Grace, Limp Bizkit, Drowning Pool, Shinedown, Seether, Nothing More, 10 Years]
  tracks: |
    Last Resort | 2000 | Infest | 5 | angry, energetic | mental health | explicit
    Scars | 2004 | Getting Away with Murder | 3 | passionate, anthemic | heartbreak
    Between Angels and Insects | 2000 | Infest | 4 | angry, groovy | money | explicit
    Getting Away with Murder | 2004 | Getting Away with Murder | 4 | heavy, energetic
    Help | 2017 | Crooked Teeth | 4 | anthemic, passionate | mental health
- name: Evanescence
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, alternative metal, gothic metal, nu metal]
  moods: [dark, passionate, melancholic]
  sound: Amy Lee's gothic piano and soaring voice against chugging guitars
  kin: [Within Temptation, Lacuna Coil, Flyleaf, Linkin Park, Halestorm, Breaking Benjamin, Seether, Delain, The Gathering]
  tracks: |
    Bring Me to Life | 2003 | Fallen | 4 | passionate, dark, anthemic | longing | from Daredevil
    My Immortal | 2003 | Fallen | 1 | sad, tender | grief
    Going Under | 2003 | Fallen | 4 | heavy, dark | heartbreak
    Call Me When You're Sober | 2006 | The Open Door | 4 | angry, confident | heartbreak, addiction
    Lithium | 2006 | The Open Door | 3 | melancholic, passionate | mental health
    Everybody's Fool | 2003 | Fallen | 4 | angry, dark | identity
    Hello | 2003 | Fallen | 1 | sad, sparse | grief | deep
    Lacrymosa | 2006 | The Open Door | 3 | epic, dark | heartbreak | deep
- name: Mudvayne
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, nu metal, alternative metal]
  moods: [aggressive, complex]
  sound: popping lead bass and lopsided rhythms in face paint
  kin: [Slipknot, Nothingface, Korn, Static-X, Sevendust, Coal Chamber]
  beyond: [Mushroomhead]
  tracks: |
    Dig | 2000 | L.D. 50 | 5 | aggressive, groovy | | explicit
    Happy? | 2005 | Lost and Found | 4 | angry, anthemic
    Not Falling | 2002 | The End of All Things to Come | 4 | heavy, passionate | perseverance
- name: Faith No More
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative metal, funk metal, experimental rock]
  moods: [quirky, groovy, heavy]
  sound: Mike Patton's many voices over slap bass and grand keyboards
  kin: [System Of A Down, Deftones, Helmet, Rage Against The Machine, Snot, Melvins]
  beyond: [Mr. Bungle]
  tracks: |
    Epic | 1989 | The Real Thing | 4 | groovy, anthemic
    Midlife Crisis | 1992 | Angel Dust | 4 | groovy, dark | identity
    Easy | 1992 | | 2 | smooth, mellow | freedom | genre soul
    Ashes to Ashes | 1997 | Album of the Year | 4 | epic, heavy
    Evidence | 1995 | King for a Day... Fool for a Lifetime | 2 | smooth, nocturnal
- name: A Perfect Circle
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative metal, art rock, alternative rock]
  moods: [dark, atmospheric, passionate]
  sound: Maynard Keenan at his most melodic over shimmering, mournful guitars
  kin: [TOOL, Deftones, Chevelle, Karnivool, 10 Years, Nine Inch Nails]
  beyond: [Puscifer]
  tracks: |
    Judith | 2000 | Mer de Noms | 4 | angry, heavy | faith | explicit
    3 Libras | 2000 | Mer de Noms | 2 | melancholic, lush | longing
    The Outsider | 2003 | Thirteenth Step | 4 | angry, tense | addiction | explicit
    The Noose | 2003 | Thirteenth Step | 2 | atmospheric, dark | addiction
- name: Chevelle
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative metal, hard rock, post-grunge]
  moods: [tense, heavy]
  sound: clenched whispers bursting over thick, simple riffs
  kin: [Deftones, Breaking Benjamin, TOOL, 10 Years, A Perfect Circle, Helmet, Seether]
  tracks: |
    The Red | 2002 | Wonder What's Next | 3 | tense, angry | mental health
    Send the Pain Below | 2002 | Wonder What's Next | 4 | melancholic, heavy
    Face to the Floor | 2011 | Hats Off to the Bull | 4 | heavy, groovy | money
- name: Helmet
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, alternative metal, post-hardcore, noise rock]
  moods: [heavy, groovy]
  sound: dry, stop-start drop-D riffs played with jazz discipline
  kin: [Quicksand, Prong, Melvins, Deftones, Chevelle, Jawbox]
  beyond: [Unsane]
  tracks: |
    Unsung | 1992 | Meantime | 4 | heavy, groovy
    In the Meantime | 1992 | Meantime | 4 | aggressive, noisy
    Milquetoast | 1994 | Betty | 4 | heavy, groovy | | from The Crow
- name: Sevendust
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, alternative metal, nu metal]
  moods: [heavy, passionate]
  sound: Lajon Witherspoon's soul singing over percussive Atlanta riffs
  kin: [Nothingface, Disturbed, Mudvayne, Alter Bridge, Godsmack, Snot]
  beyond: [Nonpoint]
  tracks: |
    Black | 1997 | Sevendust | 4 | heavy, groovy
    Denial | 1999 | Home | 4 | heavy, passionate
    Angel's Son | 2001 | Animosity | 2 | sad, tender | grief
- name: P.O.D.
  aliases: [Payable on Death]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, nu metal, rap metal, christian rock]
  moods: [uplifting, anthemic]
  sound: faith-driven San Diego rap metal with a reggae lilt
  kin: [Papa Roach, Thousand Foot Krutch, Linkin Park, Limp Bizkit, Skindred, Skillet, Sevendust]
  tracks: |
    Youth of the Nation | 2001 | Satellite | 3 | melancholic, anthemic | growing up, death
    Alive | 2001 | Satellite | 4 | uplifting, anthemic | faith
    Boom | 2001 | Satellite | 5 | energetic, confident | music
- name: Kittie
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [metal, nu metal, alternative metal, groove metal]
  moods: [aggressive, angry]
  sound: sweet singing that curdles into feral roars
  kin: [Coal Chamber, Korn, Slipknot, Jinjer, Static-X, Babes In Toyland]
  beyond: [Otep]
  tracks: |
    Brackish | 1999 | Spit | 5 | aggressive, groovy | | explicit
    Charlotte | 1999 | Spit | 4 | dark, heavy
    What I Always Wanted | 2001 | Oracle | 4 | heavy, angry
- name: Coal Chamber
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, nu metal, alternative metal]
  moods: [dark, groovy]
  sound: spooky, bouncing two-note riffs and muttered growls
  kin: [Korn, Static-X, Kittie, Soulfly, Mudvayne, White Zombie]
  beyond: [Spineshank]
  tracks: |
    Loco | 1997 | Coal Chamber | 4 | groovy, aggressive | mental health
    Fiend | 2002 | Dark Days | 4 | heavy, groovy
    Sway | 1997 | Coal Chamber | 4 | aggressive, groovy | | explicit
- name: Snot
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, nu metal, funk metal, hardcore punk]
  moods: [groovy, energetic]
  sound: one rowdy album of Santa Barbara funk-punk swagger
  kin: [System Of A Down, Limp Bizkit, Sevendust, Faith No More, Rage Against The Machine, Soulfly, Incubus]
  tracks: |
    Snot | 1997 | Get Some | 5 | groovy, confident | | explicit
    Stoopid | 1997 | Get Some | 5 | angry, groovy | | explicit
    Joy Ride | 1997 | Get Some | 5 | energetic, playful | road | explicit
- name: Godsmack
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative metal, hard rock, post-grunge]
  moods: [heavy, confident]
  sound: blunt Boston riffs, hand drums and a surly growl
  kin: [Disturbed, Drowning Pool, Staind, Sevendust, Five Finger Death Punch, Alice In Chains, Seether]
  tracks: |
    I Stand Alone | 2002 | Faceless | 4 | heavy, confident | self-belief | from The Scorpion King
    Voodoo | 1998 | Godsmack | 2 | hypnotic, dark
    Awake | 2000 | Awake | 4 | heavy, angry
- name: Drowning Pool
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, nu metal, alternative metal]
  moods: [aggressive, heavy]
  sound: whisper-to-roar mosh chants from Dallas
  kin: [Disturbed, Godsmack, Mudvayne, Papa Roach, Static-X, Coal Chamber, Sevendust]
  tracks: |
    Bodies | 2001 | Sinner | 5 | aggressive, energetic
    Tear Away | 2001 | Sinner | 3 | dark, heavy
    Sinner | 2001 | Sinner | 4 | heavy, angry | faith
- name: Avenged Sevenfold
  aliases: [A7X]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, heavy metal, metalcore, hard rock]
  moods: [epic, energetic, dark]
  sound: duelling guitars and gothic theatre from Orange County
  kin: [Bullet For My Valentine, Trivium, Metallica, Five Finger Death Punch, Disturbed, Ice Nine Kills, Protest The Hero, Atreyu]
  tracks: |
    Hail to the King | 2013 | Hail to the King | 4 | anthemic, heavy | war
    Nightmare | 2010 | Nightmare | 5 | dark, aggressive | death | explicit
    Bat Country | 2005 | City of Evil | 5 | energetic, complex | addiction
    Afterlife | 2007 | Avenged Sevenfold | 5 | epic, anthemic | death
    So Far Away | 2010 | Nightmare | 2 | sad, passionate | grief
    A Little Piece of Heaven | 2007 | Avenged Sevenfold | 4 | quirky, dark | storytelling, death | explicit
    Beast and the Harlot | 2005 | City of Evil | 5 | energetic,epic | faith
    Strength of the World | 2005 | City of Evil | 4 | epic,cinematic | revenge | deep
- name: Five Finger Death Punch
  aliases: [5FDP, FFDP]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, groove metal, alternative metal, hard rock]
  moods: [angry, heavy, anthemic]
  sound: chest-beating Las Vegas metal with bruised soldier ballads
  kin: [Disturbed, Godsmack, Avenged Sevenfold, Pantera, Volbeat, Shinedown, Drowning Pool, Nothingface, Nothing More]
  tracks: |
    Wrong Side of Heaven | 2013 | | 3 | melancholic, heavy | faith, war
    Bad Company | 2009 | War Is the Answer | 3 | confident, heavy | | explicit
    Jekyll and Hyde | 2015 | Got Your Six | 4 | aggressive, groovy | | explicit
    Wash It All Away | 2015 | Got Your Six | 4 | angry, anthemic | | explicit
    The Bleeding | 2007 | The Way of the Fist | 4 | passionate, heavy | heartbreak
- name: BABYMETAL
  country: JP
  language: ja
  voice: female
  fame: 3
  genres: [metal, kawaii metal, j-pop, idol pop]
  moods: [energetic, playful]
  sound: idol-pop sweetness choreographed to ferocious metal
  kin: [Electric Callboy, DragonForce, Bloodywood, Bring Me The Horizon, Spiritbox]
  beyond: [BAND-MAID, Maximum the Hormone]
  tracks: |
    Gimme Chocolate!! | 2014 | BABYMETAL | 5 | playful, energetic
    KARATE | 2016 | METAL RESISTANCE | 4 | anthemic, heavy | perseverance
    Megitsune | 2013 | BABYMETAL | 5 | energetic, danceable | identity
- name: Skindred
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, alternative metal, nu metal, reggae rock]
  moods: [energetic, groovy]
  sound: Welsh ragga toasting over festival-bouncing riffs
  kin: [P.O.D., Soulfly, Limp Bizkit, Bad Brains, Bloodywood, System Of A Down, Pitchshifter]
  tracks: |
    Nobody | 2002 | Babylon | 5 | energetic, groovy | music
    Warning | 2011 | Union Black | 5 | aggressive, energetic
    Kill the Power | 2014 | Kill the Power | 4 | rebellious, groovy | protest
- name: Nothingface
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, nu metal, alternative metal, groove metal]
  moods: [angry, heavy]
  sound: venomous verses opening into unexpectedly graceful choruses
  kin: [Mudvayne, Sevendust, Korn, Snot, Slipknot, Pantera, Coal Chamber]
  tracks: |
    Bleeder | 2000 | Violence | 4 | angry, heavy | | explicit
    Ether | 2003 | Skeletons | 4 | heavy, anthemic | protest
    Make Your Own Bones | 2000 | Violence | 5 | aggressive, groovy | | explicit
- name: Far
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, post-hardcore, alternative metal, emo]
  moods: [passionate, heavy]
  sound: Jonah Matranga's fragile voice against thick Sacramento guitars
  kin: [Deftones, Quicksand, Thursday, Sunny Day Real Estate, Fleshwater, Helmet, Hum]
  tracks: |
    Mother Mary | 1998 | Water & Solutions | 4 | energetic, passionate | death
    Bury White | 1998 | Water & Solutions | 4 | heavy, tense
    Nestle | 1998 | Water & Solutions | 3 | tender, passionate | family
- name: Fleshwater
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [rock, alternative metal, shoegaze, post-hardcore, grungegaze]
  moods: [heavy, dreamy]
  sound: Marisa Shirar's airy voice over churning nu-gaze
  kin: [Deftones, Loathe, Far, Title Fight, Quicksand, Hum]
  beyond: [Narrow Head]
  tracks: |
    Kiss the Ladder | 2022 | We're Not Here to Be Loved | 5 | energetic, heavy
    The Razor's Apple | 2022 | We're Not Here to Be Loved | 4 | heavy, dreamy
    Linda Claire | 2022 | We're Not Here to Be Loved | 4 | melancholic, heavy
- name: Vended
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, nu metal, groove metal]
  moods: [aggressive, angry]
  sound: second-generation Des Moines fury with battering drums
  kin: [Slipknot, Mudvayne, Korn, Machine Head, Nothingface]
  beyond: [Tallah]
  tracks: |
    Asylum | 2021 | What Is It//Kill It | 5 | aggressive, angry | | explicit
    Ded to Me | 2022 | | 5 | aggressive, heavy | | explicit
- name: Stone Sour
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative metal, post-grunge]
  moods: [heavy, passionate]
  sound: muscular hard rock and bare-nerved ballads
  kin: [Slipknot, Shinedown, Seether, Godsmack, Alter Bridge, Five Finger Death Punch, Staind, Nothingface]
  tracks: |
    Through Glass | 2006 | Come What(ever) May | 3 | reflective
    Bother | 2002 | Stone Sour | 1 | sad
    Absolute Zero | 2012 | House of Gold & Bones Part 1 | 5 | heavy
- name: Hollywood Undead
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, rap rock, nu metal]
  moods: [aggressive, playful]
  sound: masked crew rap swinging between parties and despair
  kin: [Linkin Park, Limp Bizkit, Papa Roach, Falling In Reverse, P.O.D., "3OH!3", Kid Rock]
  tracks: |
    Undead | 2008 | Swan Songs | 5 | aggressive | | explicit
    Everywhere I Go | 2008 | Swan Songs | 4 | funny | party | explicit
    Bullet | 2011 | American Tragedy | 3 | bittersweet | death, mental health | explicit
- name: Kid Rock
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, rap rock, southern rock]
  moods: [rebellious, confident]
  sound: trailer-park boasts over Southern rock riffs
  kin: [Limp Bizkit, Lynyrd Skynyrd, Bob Seger, Hank Williams Jr., Saliva, Nickelback, Beastie Boys]
  tracks: |
    All Summer Long | 2007 | Rock n Roll Jesus | 3 | sunny, nostalgic | summer
    Bawitdaba | 1998 | Devil Without a Cause | 5 | aggressive | | explicit
    Cowboy | 1998 | Devil Without a Cause | 3 | confident | | explicit
- name: Saliva
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, nu metal, hard rock]
  moods: [aggressive, confident]
  sound: wrestling-entrance riffs and half-rapped swagger
  kin: [Drowning Pool, P.O.D., Godsmack, Papa Roach, Trapt, Puddle Of Mudd, Sevendust]
  tracks: |
    Click Click Boom | 2001 | Every Six Seconds | 5 | aggressive
    Always | 2002 | Back into Your System | 4 | dark | heartbreak
    Ladies and Gentlemen | 2007 | Blood Stained Love Story | 4 | confident
- name: Alien Ant Farm
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, nu metal, alternative metal]
  moods: [energetic, playful]
  sound: rubbery bass and oddball melodic crunch
  kin: [Incubus, Papa Roach, Hoobastank, P.O.D., "311", Limp Bizkit, Trapt]
  tracks: |
    Smooth Criminal | 2001 | ANThology | 5 | energetic | crime
    Movies | 2001 | ANThology | 4 | bittersweet | heartbreak
    These Days | 2003 | truANT | 4 | energetic
- name: In This Moment
  country: US
  language: en
  voice: female
  fame: 3
  genres: [metal, alternative metal, industrial metal]
  moods: [dark, sensual]
  sound: ritual theatrics and a scorched, seductive rasp
  kin: [Halestorm, Motionless In White, Lacuna Coil, The Pretty Reckless, Marilyn Manson, Flyleaf, Evanescence]
  tracks: |
    Blood | 2012 | Blood | 4 | angry, heavy
    Whore | 2012 | Blood | 4 | rebellious | | explicit
    Adrenalize | 2012 | Blood | 4 | sensual, heavy | desire
- name: Guano Apes
  country: DE
  language: en
  voice: female
  fame: 3
  genres: [rock, alternative metal, nu metal]
  moods: [energetic, aggressive]
  sound: snowboard-video funk metal with a snarling frontwoman
  kin: [Skunk Anansie, Limp Bizkit, Flyleaf, Papa Roach, Kittie, Incubus, Alien Ant Farm]
  tracks: |
    Open Your Eyes | 1997 | Proud Like a God | 5 | energetic
    Lords of the Boards | 1997 | Proud Like a God | 5 | energetic | winter
    Big in Japan | 2000 | Don't Give Me Names | 4 | heavy
- name: Living Colour
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, funk metal, hard rock]
  moods: [energetic, rebellious]
  sound: free-jazz shredding and soul singing on political riffs
  kin: [Faith No More, Bad Brains, Rage Against The Machine, Red Hot Chili Peppers, Extreme, Jane's Addiction, Primus]
  tracks: |
    Cult of Personality | 1988 | Vivid | 4 | rebellious | protest
    Love Rears Its Ugly Head | 1990 | Time's Up | 3 | groovy | love
    Glamour Boys | 1988 | Vivid | 4 | playful
