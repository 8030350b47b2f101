- name: my bloody valentine
  aliases: [MBV]
  country: IE
  language: en
  voice: mixed
  fame: 4
  genres: [alternative rock, shoegaze, noise pop, dream pop]
  moods: [noisy, dreamy, hypnotic]
  sound: seasick tremolo-bent guitar roar with sleepy voices buried inside
  kin: [Slowdive, Ride, Swirlies, Lush, Fleeting Joys, Medicine, Lilys, The Jesus and Mary Chain, Ringo Deathstarr]
  tracks: |
    When You Sleep | 1991 | Loveless | 4 | dreamy, noisy, euphoric | love
    Only Shallow | 1991 | Loveless | 4 | noisy, heavy, dreamy | | voice female
    Sometimes | 1991 | Loveless | 2 | dreamy, tender, noisy | love | from Lost in Translation; voice male
    Soon | 1990 | Loveless | 4 | hypnotic, danceable
    To Here Knows When | 1991 | Loveless | 2 | ethereal, hypnotic | | voice female
    You Made Me Realise | 1988 | | 5 | noisy, aggressive
    only tomorrow | 2013 | m b v | 3 | noisy, dreamy | | voice female
    Lose My Breath | 1988 | Isn't Anything | 2 | eerie, dreamy | | deep; voice female
    Off Your Face | 1990 | Glider | 3 | dreamy, bittersweet | | deep; voice female
- name: Slowdive
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [alternative rock, shoegaze, dream pop]
  moods: [dreamy, ethereal, melancholic]
  sound: slow tidal swells of reverb guitar and two drifting voices
  kin: [my bloody valentine, Ride, Chapterhouse, Pale Saints, Cocteau Twins, Mojave 3, Alison's Halo, Whirr, Lush]
  tracks: |
    When the Sun Hits | 1993 | Souvlaki | 3 | dreamy, euphoric | love
    Alison | 1993 | Souvlaki | 3 | dreamy, melancholic | longing
    Sugar for the Pill | 2017 | Slowdive | 2 | melancholic, dreamy | heartbreak
    Star Roving | 2017 | Slowdive | 4 | euphoric, dreamy
    kisses | 2023 | everything is alive | 3 | dreamy, romantic | love
    Dagger | 1993 | Souvlaki | 1 | sad, sparse | heartbreak
    Souvlaki Space Station | 1993 | Souvlaki | 3 | psychedelic, hypnotic
    Blue Skied an' Clear | 1995 | Pygmalion | 1 | ethereal, calm | | deep
    Avalyn I | 1990 | Slowdive EP | 2 | ethereal, melancholic | | deep
- name: Ride
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, shoegaze, neo-psychedelia]
  moods: [dreamy, noisy, energetic]
  sound: choirboy harmonies surfing crashing drums and twelve-string squall
  kin: [Slowdive, Chapterhouse, Swervedriver, my bloody valentine, Pale Saints, Lush, Adorable, The Stone Roses]
  tracks: |
    Vapour Trail | 1990 | Nowhere | 3 | dreamy, bittersweet | love
    Leave Them All Behind | 1992 | Going Blank Again | 4 | epic, noisy
    Dreams Burn Down | 1990 | Nowhere | 3 | noisy, melancholic | heartbreak
    Twisterella | 1992 | Going Blank Again | 4 | sunny, uplifting
- name: Lush
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [alternative rock, shoegaze, dream pop]
  moods: [dreamy, ethereal, energetic]
  sound: high glassy harmonies over flanged guitars, later sharpened into put-downs
  kin: [Pale Saints, Cocteau Twins, Slowdive, Ride, Curve, Chapterhouse, Asobi Seksu, Hatchie]
  tracks: |
    Sweetness and Light | 1990 | | 4 | ethereal, euphoric
    Ladykillers | 1996 | Lovelife | 4 | confident, energetic | | genre britpop
    For Love | 1992 | Spooky | 3 | dreamy, bittersweet | love
    Desire Lines | 1994 | Split | 2 | melancholic, atmospheric
- name: The Jesus and Mary Chain
  aliases: [JAMC]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, noise pop, shoegaze, post-punk]
  moods: [noisy, dark, romantic]
  sound: girl-group melodies mumbled through sheets of screaming feedback
  kin: [my bloody valentine, A Place To Bury Strangers, Spacemen 3, Black Rebel Motorcycle Club, Ride, The Velvet Underground]
  beyond: [The Raveonettes]
  tracks: |
    Just Like Honey | 1985 | Psychocandy | 2 | dreamy, romantic | desire | from Lost in Translation
    April Skies | 1987 | Darklands | 3 | bittersweet, anthemic | heartbreak
    Head On | 1989 | Automatic | 4 | energetic, confident
    Happy When It Rains | 1987 | Darklands | 4 | bittersweet, romantic | rain, love
    Never Understand | 1985 | Psychocandy | 5 | noisy, raw
- name: Chapterhouse
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, shoegaze, dream pop]
  moods: [dreamy, hypnotic, groovy]
  sound: three swirling guitars and breathy vocals over baggy breakbeats
  kin: [Ride, Slowdive, Pale Saints, Lush, Moose, Curve, Airiel]
  tracks: |
    Pearl | 1991 | Whirlpool | 4 | dreamy, groovy
    Breather | 1991 | Whirlpool | 4 | energetic, dreamy
    Mesmerise | 1991 | | 3 | dreamy, hypnotic
- name: Swervedriver
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, shoegaze, space rock]
  moods: [energetic, noisy, psychedelic]
  sound: road-movie drawl and tangled guitars at desert-highway speed
  kin: [Ride, Catherine Wheel, Hum, Dinosaur Jr., Adorable, Failure, Nothing]
  tracks: |
    Duel | 1993 | Mezcal Head | 4 | energetic, dreamy
    Rave Down | 1990 | Raise | 4 | heavy, noisy
    Son of Mustang Ford | 1990 | Raise | 5 | energetic, noisy | road
- name: Pale Saints
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [alternative rock, shoegaze, dream pop]
  moods: [ethereal, dreamy, eerie]
  sound: a fragile choirboy voice amid restless rhythms and frosted jangle
  kin: [Lush, Ride, Slowdive, Chapterhouse, Kitchens of Distinction, Galaxie 500, The Boo Radleys]
  tracks: |
    Kinky Love | 1991 | Flesh Balloon | 2 | dreamy, sensual | desire | voice female
    Sight of You | 1989 | The Comforts of Madness | 3 | melancholic, dreamy | heartbreak | voice male
    Throwing Back the Apple | 1992 | In Ribbons | 4 | dreamy, energetic | | voice male
- name: Catherine Wheel
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, alternative rock, shoegaze]
  moods: [heavy, dreamy, passionate]
  sound: a husky croon inside molten, hard-rock-sized guitar swirl
  kin: [Swervedriver, Ride, Adorable, Hum, Kitchens of Distinction, Failure, The Smashing Pumpkins]
  tracks: |
    Black Metallic | 1991 | Ferment | 3 | epic, dreamy | desire
    Crank | 1993 | Chrome | 4 | heavy, anthemic
    I Want to Touch You | 1992 | Ferment | 4 | passionate, noisy | desire
- name: Curve
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [alternative rock, shoegaze, electronic rock]
  moods: [dark, sensual, noisy]
  sound: an icy purr over industrial beats and stacked, grinding guitars
  kin: [Garbage, Lush, Medicine, Chapterhouse, my bloody valentine, School of Seven Bells, Cranes]
  tracks: |
    Horror Head | 1992 | Doppelgänger | 3 | dreamy, sensual
    Faît Accompli | 1992 | Doppelgänger | 4 | dark, danceable
    Coast Is Clear | 1991 | | 4 | dark, dreamy
- name: Drop Nineteens
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [alternative rock, shoegaze, indie rock]
  moods: [dreamy, noisy, nostalgic]
  sound: Boston college-kid daydreams in long, blurry guitar washes
  kin: [Swirlies, Lilys, Slowdive, my bloody valentine, Pale Saints, julie, Alison's Halo]
  tracks: |
    Kick the Tragedy | 1992 | Delaware | 3 | dreamy, nostalgic | growing up | explicit
    Winona | 1992 | Delaware | 3 | noisy, bittersweet
    Delaware | 1992 | Delaware | 4 | noisy, dreamy
- name: Swirlies
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [indie rock, shoegaze, noise pop, lo-fi]
  moods: [noisy, quirky, dreamy]
  sound: warped whammy-bar chords, tape scraps and abrupt left turns
  kin: [Lilys, Drop Nineteens, my bloody valentine, They Are Gutting a Body of Water, Medicine, Polvo, julie]
  tracks: |
    Pancake | 1993 | Blonder Tongue Audio Baton | 4 | noisy, dreamy
    Bell | 1993 | Blonder Tongue Audio Baton | 4 | noisy, bittersweet
    In Harmony New Found Freedom | 1996 | They Spent Their Wild Youthful Days in the Glittering World of the Salons | 4 | hypnotic, noisy
- name: Lilys
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, shoegaze, dream pop]
  moods: [dreamy, noisy, psychedelic]
  sound: woozy bent-guitar murmurs that later turned to twisty mod pop
  kin: [Swirlies, my bloody valentine, Drop Nineteens, Rocketship, The Olivia Tremor Control, Starflyer 59, Medicine]
  tracks: |
    Claire Hates Me | 1992 | In the Presence of Nothing | 4 | noisy, bittersweet
    Ginger | 1994 | A Brief History of Amazing Letdowns | 4 | sunny, noisy
    A Nanny in Manhattan | 1996 | Better Can't Make Your Life Better | 4 | playful, sunny | | genre psychedelic pop
- name: Medicine
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [alternative rock, shoegaze, noise pop]
  moods: [noisy, psychedelic, dreamy]
  sound: dentist-drill guitar tones slicing through sweet Californian melody
  kin: [my bloody valentine, Swirlies, Curve, Astrobrite, Ringo Deathstarr, The Jesus and Mary Chain, Lilys]
  tracks: |
    Time Baby III | 1994 | | 3 | dreamy, sensual | | from The Crow
    Aruca | 1992 | Shot Forth Self Living | 4 | noisy, groovy
    One More | 1992 | Shot Forth Self Living | 3 | noisy, hypnotic
- name: Moose
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [shoegaze, dream pop, indie pop]
  moods: [melancholic, dreamy, warm]
  sound: mumbled melancholy that drifted from fuzz into country-tinged strum
  kin: [Chapterhouse, Pale Saints, Ride, Mojave 3, The Boo Radleys, Kitchens of Distinction, Adorable]
  tracks: |
    Suzanne | 1991 | | 4 | noisy, melancholic
    Jack | 1991 | | 4 | noisy, dreamy
- name: Kitchens of Distinction
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, dream pop, post-punk]
  moods: [passionate, lush, romantic]
  sound: frank gay love songs under one guitarist's waterfall of effects
  kin: [The Chameleons, Catherine Wheel, Pale Saints, A.R. Kane, Adorable, Cocteau Twins, Interpol]
  tracks: |
    Drive That Fast | 1991 | Strange Free World | 4 | euphoric, lush | love
    The 3rd Time We Opened the Capsule | 1989 | Love Is Hell | 4 | passionate, lush
    Prize | 1989 | Love Is Hell | 3 | tense, passionate | heartbreak
- name: Adorable
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, shoegaze, indie rock]
  moods: [passionate, noisy, anthemic]
  sound: cocky romantic crooning that erupts into blazing choruses
  kin: [Ride, Catherine Wheel, Swervedriver, Kitchens of Distinction, Echo & the Bunnymen, Moose]
  beyond: [The House of Love]
  tracks: |
    Sunshine Smile | 1992 | | 4 | euphoric, noisy | love
    Homeboy | 1992 | Against Perfection | 4 | passionate, noisy | longing
    A to Fade In | 1993 | Against Perfection | 3 | melancholic, epic
- name: Starflyer 59
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, shoegaze, dream pop]
  moods: [heavy, melancholic, dreamy]
  sound: sleepy whispers and surf twang under slabs of slow fuzz
  kin: [Hum, Cloakroom, Lilys, Nothing, Catherine Wheel, Pedro The Lion, Whirr]
  tracks: |
    Blue Collar Love | 1994 | Silver | 3 | heavy, dreamy
    Hazel Would | 1994 | Silver | 3 | dreamy, melancholic
    A Housewife Love Song | 1995 | Gold | 3 | heavy, melancholic
- name: Lovesliescrushing
  country: US
  language: en
  voice: female
  fame: 1
  genres: [shoegaze, ambient, drone]
  moods: [ethereal, noisy, dreamy]
  sound: drumless four-track guitar blizzards with a wordless voice glowing inside
  kin: [Astrobrite, Flying Saucer Attack, my bloody valentine, Lycia, Grouper, Alison's Halo]
  beyond: [Belong]
  tracks: |
    Babysbreath | 1993 | Bloweyelashwish | 2 | ethereal, noisy
    Dizzy | 1993 | Bloweyelashwish | 2 | dreamy, noisy
- name: Flying Saucer Attack
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, space rock, drone, lo-fi]
  moods: [noisy, hypnotic, atmospheric]
  sound: rural English folk murmurs lost in home-taped feedback fog
  kin: [Lovesliescrushing, Grouper, Spacemen 3, Labradford, Hood, Bark Psychosis, Duster]
  tracks: |
    My Dreaming Hill | 1993 | Flying Saucer Attack | 3 | noisy, dreamy
    In the Light of Time | 1995 | Further | 1 | calm, atmospheric
    Soaring High | 1993 | | 3 | noisy, hypnotic
- name: Alison's Halo
  country: US
  language: en
  voice: female
  fame: 1
  genres: [shoegaze, dream pop, indie rock]
  moods: [dreamy, ethereal, lush]
  sound: sweet, weightless vocals in an Arizona heat haze of guitars
  kin: [Slowdive, Lush, Fleeting Joys, LSD and the Search for God, Pale Saints, Airiel, Drop Nineteens]
  tracks: |
    Dozen | | Eyedazzler | 3 | dreamy, lush
    Torn | | Eyedazzler | 2 | dreamy, melancholic
- name: Astrobrite
  country: US
  language: en
  voice: male
  fame: 1
  genres: [shoegaze, noise pop, dream pop]
  moods: [noisy, euphoric, dreamy]
  sound: candy-coloured melodies dissolved in overloaded four-track static
  kin: [Lovesliescrushing, my bloody valentine, Fleeting Joys, Medicine, Ringo Deathstarr, Airiel, Parannoul]
  tracks: |
    Crasher | 2001 | Crush | 4 | noisy, euphoric
    Bottlerocket | 2001 | Crush | 4 | noisy, dreamy
- name: Airiel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, dream pop, indie rock]
  moods: [euphoric, romantic, noisy]
  sound: huge, glittering walls of guitar around unabashed love songs
  kin: [Ride, Chapterhouse, Slowdive, Fleeting Joys, Flyying Colours, LSD and the Search for God, Astrobrite]
  tracks: |
    In Your Room | | Winks & Kisses | 4 | euphoric, romantic | love
    Sugar Crystals | 2007 | The Battle of Sealand | 3 | dreamy, lush
    This Is Permanent | 2017 | Molten Young Lovers | 4 | dreamy, energetic
- name: Ringo Deathstarr
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [shoegaze, noise pop, alternative rock]
  moods: [noisy, energetic, dreamy]
  sound: sugar-rush boy-girl cooing over pitch-bent Texan fuzz
  kin: [my bloody valentine, Fleeting Joys, The Jesus and Mary Chain, Pinkshinyultrablast, A Place To Bury Strangers, Flyying Colours, The Pains Of Being Pure At Heart]
  tracks: |
    Kaleidoscope | 2011 | Colour Trip | 3 | dreamy, noisy
    So High | 2011 | Colour Trip | 4 | sunny, noisy
    Guilt | 2015 | Pure Mood | 4 | heavy, dreamy
- name: A Place To Bury Strangers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, shoegaze, post-punk]
  moods: [noisy, dark, aggressive]
  sound: hand-built pedals shrieking over cold, hammering rhythms
  kin: [The Jesus and Mary Chain, The Soft Moon, Ringo Deathstarr, Spacemen 3, my bloody valentine, Black Rebel Motorcycle Club, METZ]
  tracks: |
    To Fix the Gash in Your Head | 2007 | A Place to Bury Strangers | 5 | aggressive, noisy | revenge
    I Know I'll See You | 2007 | A Place to Bury Strangers | 4 | dark, hypnotic
    Keep Slipping Away | 2009 | Exploding Head | 4 | dark, energetic
- name: Nothing
  country: US
  language: en
  voice: male
  fame: 3
  genres: [shoegaze, alternative rock, noise pop, grungegaze]
  moods: [heavy, melancholic, dreamy]
  sound: bleak whispers under crushing guitars played by hardcore veterans
  kin: [Whirr, Cloakroom, Hum, DIIV, Slowdive, Starflyer 59, Title Fight]
  tracks: |
    Vertigo Flowers | 2016 | Tired of Tomorrow | 4 | energetic, dreamy | mental health
    Bent Nail | 2014 | Guilty of Everything | 4 | noisy, melancholic
    Blue Line Baby | 2018 | Dance on the Blacktop | 3 | melancholic, heavy | addiction
- name: Whirr
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [shoegaze, dream pop, noise pop, grungegaze]
  moods: [dreamy, heavy, melancholic]
  sound: barely there sighs submerged in dense, aching distortion
  kin: [Nothing, Wisp, Slowdive, LSD and the Search for God, my bloody valentine, Cloakroom, julie]
  tracks: |
    Leave | 2010 | Distressor | 4 | dreamy, noisy
    Ease | 2014 | Sway | 3 | heavy, melancholic
    Mumble | 2014 | Sway | 4 | heavy, dreamy
- name: DIIV
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, shoegaze, dream pop]
  moods: [dreamy, hypnotic, melancholic]
  sound: watery interlocking guitar lines that thickened into slow, grey fuzz
  kin: [Beach Fossils, Wild Nothing, Nothing, bdrmm, Slowdive, Deerhunter, Ride]
  tracks: |
    Doused | 2012 | Oshin | 4 | hypnotic, energetic
    Under the Sun | 2016 | Is the Is Are | 4 | sunny, dreamy | love
    Blankenship | 2019 | Deceiver | 4 | tense, noisy | protest
    Horsehead | 2019 | Deceiver | 3 | heavy, melancholic | addiction
- name: Fleeting Joys
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [shoegaze, noise pop, dream pop]
  moods: [noisy, dreamy, lush]
  sound: gliding, pitch-warped guitar bloom and half-asleep harmonies
  kin: [my bloody valentine, Ringo Deathstarr, LSD and the Search for God, Astrobrite, Alison's Halo, Airiel, Whirr]
  tracks: |
    Go and Come Back | 2006 | Despondent Transponder | 3 | dreamy, noisy
    The Breakup | 2006 | Despondent Transponder | 4 | noisy, bittersweet
    Kiss a Girl in Black | | | 3 | dreamy, noisy
- name: Pinkshinyultrablast
  country: RU
  language: en
  voice: female
  fame: 2
  genres: [shoegaze, dream pop, noise pop]
  moods: [euphoric, ethereal, energetic]
  sound: a soaring icy soprano over bubbling synths and thunderclap guitars
  kin: [Lush, Ringo Deathstarr, Asobi Seksu, Cocteau Twins, Candy Claws, Airiel, Astrobrite]
  tracks: |
    Umi | 2015 | Everything Else Matters | 3 | dreamy, euphoric
    Holy Forest | 2015 | Everything Else Matters | 4 | euphoric, ethereal
    The Cherry Pit | 2016 | Grandfeathered | 4 | noisy, euphoric
- name: LSD and the Search for God
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [shoegaze, dream pop, neo-psychedelia]
  moods: [dreamy, noisy, romantic]
  sound: boy-girl call and response through a warm smear of guitars
  kin: [Fleeting Joys, Whirr, my bloody valentine, Slowdive, Alison's Halo, Airiel, Drop Nineteens]
  tracks: |
    Starting Over | 2007 | LSD and the Search for God | 4 | dreamy, noisy | love
    This Time | 2007 | LSD and the Search for God | 3 | dreamy, lush
    Backwards | 2007 | LSD and the Search for God | 3 | dreamy, psychedelic
- name: Asobi Seksu
  country: US
  language: en
  voice: female
  fame: 2
  genres: [shoegaze, dream pop, indie pop]
  moods: [euphoric, dreamy, noisy]
  sound: bright English and Japanese melodies bursting through glittering noise
  kin: [Lush, Pinkshinyultrablast, Blonde Redhead, The Pains Of Being Pure At Heart, School of Seven Bells, Alvvays, Kinoko Teikoku]
  tracks: |
    Thursday | 2006 | Citrus | 4 | euphoric, bittersweet | longing
    New Years | 2006 | Citrus | 4 | energetic, euphoric
    Strawberries | 2006 | Citrus | 3 | dreamy, playful
- name: Parannoul
  aliases: [파란노을]
  country: KR
  language: ko
  voice: male
  fame: 2
  genres: [shoegaze, emo, lo-fi, noise pop, k-rock]
  moods: [noisy, nostalgic, passionate]
  sound: clipping, computer-built walls of sound about wasted youth
  kin: [Sweet Trip, They Are Gutting a Body of Water, Astrobrite, Panchiko, Have A Nice Life, Kinoko Teikoku]
  beyond: [Asian Glow]
  tracks: |
    Beautiful World | 2021 | To See the Next Part of the Dream | 4 | noisy, passionate | growing up
    White Ceiling | 2021 | To See the Next Part of the Dream | 4 | epic, sad, noisy | mental health
    We Shine at Night | 2023 | After the Magic | 3 | euphoric, nostalgic
- name: They Are Gutting a Body of Water
  aliases: [TAGABOW]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, noise pop, lo-fi]
  moods: [noisy, heavy, quirky]
  sound: sludgy warped guitars spliced with pitched voices and game-console bleeps
  kin: [Swirlies, julie, Alex G, Horse Jumper of Love, Parannoul, Duster]
  beyond: [feeble little horse]
  tracks: |
    eightball | 2019 | Destiny XL | 3 | noisy, dreamy
    63 skies | | | 3 | heavy, dreamy
    kmart amen break | 2022 | Lucky Styles | 3 | noisy, quirky
- name: julie
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [shoegaze, noise pop, alternative rock, grungegaze]
  moods: [noisy, raw, dreamy]
  sound: detached twin vocals over scraping guitars and tumbling drums
  kin: [Swirlies, They Are Gutting a Body of Water, my bloody valentine, Sonic Youth, Whirr, Wisp, Drop Nineteens]
  tracks: |
    flutter | 2020 | | 4 | noisy, energetic
    april's-bloom | 2021 | pushing daisies | 4 | noisy, dreamy
    clairbourne practice | 2024 | my anti-aircraft friend | 4 | noisy, raw
- name: Wisp
  country: US
  language: en
  voice: female
  fame: 3
  genres: [shoegaze, dream pop, alternative rock]
  moods: [ethereal, heavy, dreamy]
  sound: feather-light whispers floating on heavy, glacial guitars
  kin: [Whirr, Nothing, julie, Slowdive, Deftones, LSD and the Search for God, Tamaryn]
  tracks: |
    Your face | 2023 | | 3 | dreamy, heavy | longing
    Enough for you | 2024 | Pandora | 3 | melancholic, heavy | longing
    Pandora | 2024 | Pandora | 3 | ethereal, noisy
- name: Cloakroom
  country: US
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, space rock, slowcore, grungegaze]
  moods: [heavy, dreamy, melancholic]
  sound: stoner-weight riffs trudging beneath a mild Midwestern murmur
  kin: [Hum, Nothing, Failure, Starflyer 59, Duster, Whirr, Jesu]
  tracks: |
    Bending | 2013 | Infinity | 3 | heavy, melancholic
    Seedless Star | 2017 | Time Well | 3 | heavy, atmospheric
    A Force at Play | 2022 | Dissolution Wave | 3 | dreamy, warm
- name: bdrmm
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [shoegaze, dream pop, indie rock]
  moods: [dreamy, melancholic, hypnotic]
  sound: anxious Hull daydreams in chiming delay and motorik pulse
  kin: [DIIV, Ride, Slowdive, Flyying Colours, Deerhunter, The Cure, Nothing]
  tracks: |
    A Reason to Celebrate | 2020 | Bedroom | 3 | dreamy, lush
    Gush | 2020 | Bedroom | 3 | dreamy, bittersweet
    Happy | 2020 | Bedroom | 4 | hypnotic, melancholic
- name: Blonde Redhead
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [indie rock, dream pop, shoegaze, art rock]
  moods: [dreamy, melancholic, eerie]
  sound: a thin, breathless soprano over baroque minor-key spirals
  kin: [Asobi Seksu, Sonic Youth, Broadcast, Deerhunter, Unwound, Beach House, Warpaint]
  tracks: |
    23 | 2007 | 23 | 4 | hypnotic, dreamy | | voice female
    For the Damaged Coda | 2000 | Melody of Certain Damaged Lemons | 2 | eerie, melancholic | | from Rick and Morty; voice female
    Elephant Woman | 2004 | Misery Is a Butterfly | 3 | melancholic, lush | | voice female
- name: The Boo Radleys
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, shoegaze, britpop, neo-psychedelia]
  moods: [psychedelic, sunny, noisy]
  sound: sweet Merseyside tunes colliding with dub, trumpet and feedback
  kin: [Ride, Super Furry Animals, Teenage Fanclub, Pale Saints, Moose, Mercury Rev, Chapterhouse]
  tracks: |
    Wake Up Boo! | 1995 | Wake Up! | 4 | happy, sunny | morning, summer | genre britpop
    Lazarus | 1992 | Giant Steps | 3 | epic, psychedelic
    Does This Hurt? | 1992 | Everything's Alright Forever | 4 | noisy, bittersweet
- name: Sweet Trip
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [shoegaze, dream pop, idm, indietronica]
  moods: [dreamy, complex, euphoric]
  sound: soft duets and fuzz guitar shattered by glitching electronics
  kin: [Stereolab, Candy Claws, Panchiko, Parannoul, Broadcast, my bloody valentine, Rocketship]
  tracks: |
    Dsco | 2003 | Velocity : Design : Comfort | 4 | euphoric, danceable
    Milk | 2009 | You Will Never Know Why | 2 | dreamy, tender
    Fruitcake and Cookies | 2003 | Velocity : Design : Comfort | 3 | complex, dreamy
- name: Panchiko
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, dream pop, shoegaze, indietronica]
  moods: [dreamy, nostalgic, melancholic]
  sound: teenage samples and soft guitars rescued from a rotting demo CD
  kin: [Sweet Trip, Duster, Parannoul, Radiohead, Alex G, The Radio Dept., Grandaddy]
  tracks: |
    D>E>A>T>H>M>E>T>A>L | 2000 | D>E>A>T>H>M>E>T>A>L | 3 | dreamy, nostalgic
    Laputa | 2000 | D>E>A>T>H>M>E>T>A>L | 2 | dreamy, melancholic | fantasy
    Stabilisers for Big Boys | 2000 | D>E>A>T>H>M>E>T>A>L | 4 | quirky, energetic | | explicit
- name: Serena-Maneesh
  country: "NO"
  language: en
  voice: mixed
  fame: 1
  genres: [shoegaze, noise rock, neo-psychedelia]
  moods: [noisy, psychedelic, hypnotic]
  sound: Norwegian drone-rock freakouts with cooing voices in the wreckage
  kin: [my bloody valentine, A Place To Bury Strangers, Spacemen 3, Ringo Deathstarr, Medicine, Sonic Youth, The Jesus and Mary Chain]
  tracks: |
    Drain Cosmetics | 2005 | Serena-Maneesh | 4 | noisy, hypnotic
    Un-Deux | 2005 | Serena-Maneesh | 4 | sunny, noisy
    Sapphire Eyes | 2005 | Serena-Maneesh | 4 | psychedelic, noisy
- name: Rocketship
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [indie pop, twee pop, shoegaze]
  moods: [dreamy, bittersweet, sunny]
  sound: droning vintage organs and fast, lovestruck strumming
  kin: [The Softies, Stereolab, The Pains Of Being Pure At Heart, Lilys, Heavenly, The Field Mice, Sweet Trip]
  tracks: |
    I Love You Like the Way That I Used to Do | 1996 | A Certain Smile, A Certain Sadness | 4 | bittersweet, energetic | love
    Hey, Hey Girl | 1994 | | 4 | sunny, romantic | love
    I'm Lost Without You Here | 1996 | A Certain Smile, A Certain Sadness | 4 | bittersweet, dreamy | longing
- name: Candy Claws
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [dream pop, shoegaze, neo-psychedelia]
  moods: [psychedelic, lush, dreamy]
  sound: prehistoric storybook exotica whispered through blown-out fuzz
  kin: [Sweet Trip, Pinkshinyultrablast, Melody's Echo Chamber, Animal Collective, Broadcast, Astrobrite, Morgan Delt]
  tracks: |
    Pangaea Girls (Magic Feeling) | 2013 | Ceres & Calypso in the Deep Time | 3 | psychedelic, euphoric | nature
    White Seal (Shell & Spine) | 2013 | Ceres & Calypso in the Deep Time | 3 | lush, noisy | nature
    Into the Deep Time (One Sun) | 2013 | Ceres & Calypso in the Deep Time | 3 | dreamy, psychedelic | nature
- name: Flyying Colours
  country: AU
  language: en
  voice: mixed
  fame: 1
  genres: [shoegaze, neo-psychedelia, dream pop]
  moods: [energetic, dreamy, noisy]
  sound: racing Melbourne fuzz with sun-dazed paired vocals
  kin: [Ride, Ringo Deathstarr, Airiel, bdrmm, Swervedriver, Chapterhouse, DIIV]
  tracks: |
    Wavygravy | 2013 | Flyying Colours | 4 | energetic, noisy
    It's Tomorrow Now | 2016 | Mindfullness | 5 | noisy, psychedelic
    Big Mess | 2020 | Fantasy Country | 4 | sunny, dreamy
