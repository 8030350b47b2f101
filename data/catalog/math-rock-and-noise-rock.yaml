- name: Don Caballero
  country: US
  voice: none
  fame: 2
  genres: [math rock, instrumental rock, post-rock]
  moods: [complex, energetic, heavy]
  sound: octopus-armed lead drumming beneath looping, tapped guitars
  kin: [Battles, Hella, Polvo, Giraffes? Giraffes!, Tera Melos, Shellac, Slint]
  tracks: |
    Fire Back About Your New Baby's Sex | 2000 | American Don | 4 | complex, energetic
    The Peter Criss Jazz | 2000 | American Don | 3 | complex, hypnotic
    Don Caballero 3 | 1998 | What Burns Never Returns | 4 | complex, tense
- name: Battles
  country: US
  language: en
  voice: male
  fame: 3
  genres: [math rock, experimental rock, electronic]
  moods: [complex, playful, hypnotic]
  sound: cartoonish loops interlocking around a sky-high crash cymbal
  kin: [Don Caballero, Tortoise, Hella, Deerhoof, black midi, Foals, Animal Collective]
  tracks: |
    Atlas | 2007 | Mirrored | 4 | hypnotic, quirky
    Ice Cream | 2011 | Gloss Drop | 4 | playful, sunny | | with Matias Aguayo; language es
    Futura | 2011 | Gloss Drop | 4 | groovy, complex | | instrumental
- name: toe
  country: JP
  voice: none
  fame: 3
  genres: [math rock, post-rock, instrumental rock]
  moods: [complex, warm, bittersweet]
  sound: breathless, whisper-to-roar drumming under clean, entwined guitars
  kin: [Elephant Gym, tricot, TTNG, Covet, American Football, Tortoise]
  beyond: [LITE]
  tracks: |
    Goodbye | 2009 | For Long Tomorrow | 3 | bittersweet, passionate | farewell | vocal; language ja; with Toki Asako
    Kodoku no Hatsumei | 2005 | The Book About My Idle Plot on a Vague Anxiety | 4 | complex, bittersweet
    Esoteric | 2009 | For Long Tomorrow | 4 | complex, energetic
- name: tricot
  country: JP
  language: ja
  voice: female
  fame: 2
  genres: [math rock, indie rock, j-rock]
  moods: [energetic, complex, playful]
  sound: sweet Kyoto harmonies riding hairpin changes of metre
  kin: [toe, Elephant Gym, TTNG, Covet, Tera Melos, Deerhoof]
  beyond: [MASS OF THE FERMENTING DREGS]
  tracks: |
    POOL | 2013 | T H E | 5 | energetic, complex
    potage | 2018 | | 3 | smooth, bittersweet
    Melon Soda | 2017 | 3 | 4 | playful, complex
- name: TTNG
  aliases: [This Town Needs Guns]
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [math rock, indie rock, emo]
  moods: [complex, bittersweet, warm]
  sound: cascading fingertapped guitar beneath earnest Oxford vocals
  kin: [American Football, toe, Minus the Bear, Covet, Tera Melos, tricot, Elephant Gym]
  tracks: |
    26 Is Dancier Than 4 | | | 4 | complex, bittersweet | desire
    Chinchilla | 2008 | Animals | 3 | complex, bittersweet
    Cat Fantastic | 2013 | 13.0.0.0.0 | 4 | complex, warm
- name: Hella
  country: US
  voice: none
  fame: 2
  genres: [math rock, noise rock, experimental rock]
  moods: [complex, noisy, energetic]
  sound: one guitar and one drum kit tumbling downstairs in perfect unison
  kin: [Don Caballero, Lightning Bolt, Tera Melos, Giraffes? Giraffes!, Battles, black midi, Deerhoof]
  tracks: |
    Biblical Violence | 2002 | Hold Your Horse Is | 5 | complex, aggressive
    Been a Long Time Cousin | 2002 | Hold Your Horse Is | 5 | complex, energetic
    Republic of Rough and Ready | 2002 | Hold Your Horse Is | 5 | complex, noisy
- name: Minus the Bear
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, math rock, alternative rock]
  moods: [groovy, complex, nocturnal]
  sound: two-handed tapping and stuttering pedals under cool tales of nights out
  kin: [Pinback, TTNG, Foals, Tera Melos, Death Cab for Cutie, Covet, American Football]
  tracks: |
    Pachuca Sunrise | 2005 | Menos el Oso | 3 | dreamy, groovy | sea, longing
    Absinthe Party at the Fly Honey Warehouse | 2002 | Highly Refined Pirates | 4 | groovy, energetic | travel, drinking
    Knights | 2007 | Planet of Ice | 4 | complex, groovy
- name: Covet
  country: US
  voice: none
  fame: 2
  genres: [math rock, instrumental rock, post-rock]
  moods: [uplifting, complex, dreamy]
  sound: sparkling, piano-like guitar tapping in pastel open tunings
  kin: [toe, Elephant Gym, TTNG, tricot, Polyphia, And So I Watch You From Afar, CHON]
  tracks: |
    Shibuya | 2018 | effloresce | 3 | dreamy, uplifting | | with San Holo
    falkor | 2018 | effloresce | 4 | uplifting, complex
    firebird | 2023 | catharsis | 4 | sunny, energetic
- name: Tera Melos
  country: US
  language: en
  voice: male
  fame: 2
  genres: [math rock, experimental rock, noise rock]
  moods: [complex, quirky, noisy]
  sound: pedal-board glitches and warped pop tunes in splintered time
  kin: [Hella, TTNG, Giraffes? Giraffes!, Don Caballero, Battles, Deerhoof, Minus the Bear]
  tracks: |
    40 Rods to the Hog's Head | 2007 | Drugs to the Dear Youth | 5 | complex, energetic | | instrumental
    Weird Circles | 2013 | X'ed Out | 4 | hypnotic, quirky
    Frozen Zoo | 2010 | Patagonian Rats | 3 | quirky, dreamy
- name: And So I Watch You From Afar
  aliases: [ASIWYFA]
  country: GB
  voice: none
  fame: 2
  genres: [math rock, post-rock, instrumental rock]
  moods: [energetic, triumphant, heavy]
  sound: jubilant Belfast riffs fired off like a box of fireworks
  kin: [65daysofstatic, Russian Circles, Battles, Giraffes? Giraffes!, Tera Melos, Don Caballero]
  beyond: [Adebisi Shank]
  tracks: |
    Set Guitars to Kill | 2009 | And So I Watch You From Afar | 5 | heavy, triumphant
    The Voiceless | 2009 | And So I Watch You From Afar | 3 | epic, hopeful
    Search:Party:Animal | 2011 | Gangs | 5 | energetic, complex
- name: Elephant Gym
  aliases: [大象體操]
  country: TW
  voice: none
  fame: 2
  genres: [math rock, post-rock, instrumental rock]
  moods: [groovy, complex, warm]
  sound: melodic tapped bass leading light-footed, jazzy Taiwanese trio pieces
  kin: [toe, tricot, Covet, TTNG, Tortoise, CHON]
  beyond: [LITE]
  tracks: |
    Finger | | | 3 | groovy, complex
    Underwater | 2018 | Underwater | 3 | dreamy, complex
- name: Polvo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [math rock, noise rock, indie rock]
  moods: [complex, noisy, quirky]
  sound: cheap guitars bent into woozy, Eastern-tinged knots
  kin: [Sonic Youth, Archers of Loaf, Unwound, Slint, Helium, Swirlies, Women]
  tracks: |
    Thermal Treasure | 1993 | Today's Active Lifestyles | 4 | complex, noisy
    Fast Canoe | 1996 | Exploded Drawing | 3 | complex, hypnotic
    Vibracobra | 1992 | Cor-Crane Secret | 4 | noisy, bittersweet
- name: Giraffes? Giraffes!
  country: US
  voice: none
  fame: 1
  genres: [math rock, instrumental rock, experimental rock]
  moods: [complex, playful, euphoric]
  sound: a giddy duo's looped guitar sprints with paragraph-long titles
  kin: [Hella, Tera Melos, Don Caballero, And So I Watch You From Afar, TTNG, Battles, toe]
  tracks: |
    When the Catholic Girls Go Camping, the Nicotine Vampires Rule Supreme | 2007 | More Skin with Milk-Mouth | 5 | complex, euphoric
    I Am S/H(im)e[r] As You Am S/H(im)e[r] As You Are Me and We Am I and I Are All Our Together: Our Collective Consciousness' Psychogenic Fugue | 2007 | More Skin with Milk-Mouth | 4 | complex, playful
- name: Sonic Youth
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [alternative rock, noise rock, indie rock, experimental rock, no wave]
  moods: [noisy, hypnotic, raw]
  sound: detuned guitars chiming and shrieking beneath downtown deadpan
  kin: [Dinosaur Jr., Unwound, Polvo, Pixies, my bloody valentine, Blonde Redhead, Yo La Tengo, Swans]
  tracks: |
    Teen Age Riot | 1988 | Daydream Nation | 4 | anthemic, euphoric | music
    Kool Thing | 1990 | Goo | 4 | confident, noisy | protest | voice female
    Superstar | 1994 | | 2 | eerie, melancholic | longing | from Juno; voice male
    Incinerate | 2006 | Rather Ripped | 4 | bittersweet, energetic | love | voice male
    Bull in the Heather | 1994 | Experimental Jet Set, Trash and No Star | 3 | hypnotic, quirky | | voice female
    Schizophrenia | 1987 | Sister | 3 | eerie, hypnotic | mental health
    Shadow of a Doubt | 1986 | EVOL | 2 | eerie, sensual | | deep; voice female
    Hoarfrost | 1998 | A Thousand Leaves | 2 | dreamy, reflective | winter | deep; voice male
- name: Swans
  country: US
  language: en
  voice: male
  fame: 3
  genres: [experimental rock, noise rock, post-rock, no wave]
  moods: [dark, heavy, hypnotic]
  sound: punishing repetition and a preacher's baritone, pushed towards ecstasy
  kin: [Godspeed You! Black Emperor, The Birthday Party, Have A Nice Life, Sonic Youth, This Heat, Chat Pile, Nick Cave & The Bad Seeds]
  tracks: |
    Screen Shot | 2014 | To Be Kind | 4 | hypnotic, tense
    Blind | | | 2 | sad, reflective
    The Sound | 1996 | Soundtracks for the Blind | 4 | epic, dark
    Oxygen | 2014 | To Be Kind | 5 | aggressive, heavy
- name: Big Black
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, industrial rock]
  moods: [aggressive, noisy, dark]
  sound: sheet-metal guitars and a drum machine narrating small-town horrors
  kin: [Shellac, The Jesus Lizard, Killing Joke, Chat Pile, METZ, mclusky, Swans]
  tracks: |
    Kerosene | 1986 | Atomizer | 4 | aggressive, dark | storytelling | explicit
    Bad Penny | 1987 | Songs About Fucking | 5 | angry, noisy | revenge | explicit
    The Model | 1987 | Songs About Fucking | 4 | noisy, dark
- name: Shellac
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, math rock]
  moods: [tense, raw, aggressive]
  sound: bone-dry, stop-start riffs and caustic jokes recorded in a real room
  kin: [Big Black, The Jesus Lizard, Slint, mclusky, METZ, Unwound, Don Caballero]
  tracks: |
    Prayer to God | 2000 | 1000 Hurts | 3 | angry, dark | revenge | explicit
    My Black Ass | 1994 | At Action Park | 4 | heavy, tense | | explicit
    The End of Radio | 2007 | Excellent Italian Greyhound | 3 | sparse, tense | music
- name: The Jesus Lizard
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, alternative rock]
  moods: [aggressive, raw, tense]
  sound: a gagged-hostage howl over a surgically tight rhythm section
  kin: [Shellac, Big Black, The Birthday Party, mclusky, METZ, Chat Pile, Unwound]
  tracks: |
    Mouth Breather | 1991 | Goat | 5 | aggressive, groovy
    Then Comes Dudley | 1991 | Goat | 3 | tense, heavy | | explicit
    Puss | 1992 | Liar | 5 | aggressive, raw | | explicit
- name: Unwound
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, indie rock]
  moods: [tense, noisy, melancholic]
  sound: dissonant Olympia feedback over circling bass, later turned ghostly
  kin: [Sonic Youth, Slint, Fugazi, Polvo, Blonde Redhead, Shellac, Drive Like Jehu]
  tracks: |
    Corpse Pose | 1996 | Repetition | 4 | tense, hypnotic
    Look a Ghost | 2001 | Leaves Turn Inside You | 3 | eerie, complex
    Below the Salt | 2001 | Leaves Turn Inside You | 2 | melancholic, atmospheric
- name: Lightning Bolt
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, experimental rock, math rock, noise]
  moods: [noisy, aggressive, euphoric]
  sound: overdriven bass and masked, blurring drums at ecstatic speed
  kin: [Hella, METZ, Deerhoof, Gilla Band, Brainiac, Melt-Banana]
  beyond: [Boredoms]
  tracks: |
    Dracula Mountain | 2003 | Wonderful Rainbow | 5 | noisy, euphoric
    Assassins | 2003 | Wonderful Rainbow | 5 | noisy, aggressive
    The Metal East | 2015 | Fantasy Empire | 5 | heavy, noisy
- name: mclusky
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, indie rock]
  moods: [funny, aggressive, raw]
  sound: screamed Cardiff insults over filthy, bouncing bass
  kin: [Shellac, The Jesus Lizard, Pixies, IDLES, METZ, Gilla Band]
  beyond: [Future of the Left]
  tracks: |
    To Hell with Good Intentions | 2002 | Mclusky Do Dallas | 4 | funny, aggressive
    Lightsabre Cocksucking Blues | 2002 | Mclusky Do Dallas | 5 | aggressive, noisy | | explicit
    She Will Only Bring You Happiness | 2004 | The Difference Between Me and You Is That I'm Not on Fire | 3 | funny, bittersweet | | explicit
- name: METZ
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-hardcore, punk rock]
  moods: [aggressive, noisy, energetic]
  sound: a Toronto trio hammering one jagged riff into the red
  kin: [The Jesus Lizard, mclusky, Gilla Band, Big Black, IDLES, Shellac, Nirvana]
  tracks: |
    Wet Blanket | 2012 | METZ | 5 | aggressive, noisy
    Acetate | 2015 | II | 5 | heavy, tense
    A Boat to Drown In | 2020 | Atlas Vending | 4 | hypnotic, noisy
- name: Gilla Band
  aliases: [Girl Band]
  country: IE
  language: en
  voice: male
  fame: 2
  genres: [noise rock, post-punk, experimental rock]
  moods: [noisy, tense, hypnotic]
  sound: panic-attack rants over guitars that sound like techno machinery
  kin: [METZ, black midi, Fontaines D.C., Chat Pile, mclusky, IDLES]
  beyond: [Model/Actriz]
  tracks: |
    Paul | 2015 | Holding Hands with Jamie | 4 | tense, noisy
    Shoulderblades | 2019 | The Talkies | 4 | dark, noisy
    Lawman | 2014 | | 4 | hypnotic, noisy
- name: Deerhoof
  country: US
  language: en
  voice: female
  fame: 3
  genres: [noise pop, experimental rock, indie rock]
  moods: [quirky, playful, noisy]
  sound: sing-song nursery melodies ambushed by explosive, lurching riffs
  kin: [Battles, Hella, Tera Melos, Blonde Redhead, Brainiac, tricot, Stereolab]
  tracks: |
    The Perfect Me | 2007 | Friend Opportunity | 5 | playful, energetic
    Milk Man | 2004 | Milk Man | 4 | quirky, playful | fantasy
    Panda Panda Panda | 2003 | Apple O' | 4 | quirky, noisy
- name: Brainiac
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, art punk, indie rock]
  moods: [quirky, noisy, energetic]
  sound: short-circuiting Moogs and mangled voices in spasms of Dayton punk
  kin: [The Jesus Lizard, Deerhoof, mclusky, Polvo, Unwound, Pixies, Devo]
  tracks: |
    Vincent Come On Down | 1996 | Hissing Prigs in Static Couture | 5 | energetic, noisy
    Hot Metal Dobermans | 1994 | Bonsai Superstar | 4 | quirky, noisy
    Flash Ram | 1997 | Electro-Shock for President | 3 | quirky, eerie
- name: Chat Pile
  country: US
  language: en
  voice: male
  fame: 2
  genres: [noise rock, sludge metal, post-hardcore]
  moods: [heavy, angry, dark]
  sound: Oklahoma slaughterhouse sludge under raw, unravelling monologues
  kin: [The Jesus Lizard, Big Black, Godflesh, Swans, Gilla Band, METZ, Shellac]
  tracks: |
    Why | 2022 | God's Country | 4 | angry, heavy | protest | explicit
    Slaughterhouse | 2022 | God's Country | 4 | heavy, aggressive | work | explicit
    Masc | 2024 | Cool World | 4 | dark, heavy | identity
- name: CHON
  country: US
  voice: none
  fame: 3
  genres: [rock, math rock, instrumental rock, progressive rock]
  moods: [sunny, complex]
  sound: beachy jazz chords played with video-game dexterity
  kin: [Polyphia, Covet, Plini, Intervals, toe, Tera Melos]
  tracks: |
    Bubble Dream | 2013 | Newborn Sun | 4 | sunny,complex
    Perfect Pillow | 2015 | Grow | 5 | energetic,complex
    Waterslide | 2017 | Homey | 4 | happy,complex
- name: Melt-Banana
  country: JP
  language: en
  voice: female
  fame: 2
  genres: [rock, noise rock, grindcore]
  moods: [noisy, energetic]
  sound: chirped vocals and laser guitar at blast-beat speed
  kin: [Lightning Bolt, Deerhoof, Otoboke Beaver, Boris, Hella, Machine Girl]
  tracks: |
    Candy Gun | 2013 | Fetch | 5 | euphoric
    Shield for Your Eyes, a Beast in the Well on Your Hand | 2003 | Cell-Scape | 5 | noisy
    The Hive | 2013 | Fetch | 5 | energetic
- name: Merzbow
  country: JP
  voice: none
  fame: 2
  genres: [experimental, noise]
  moods: [noisy, aggressive]
  sound: unbroken avalanches of feedback and scrap metal
  kin: [Throbbing Gristle, Boris, Sunn O))), Melt-Banana, Lightning Bolt, Einstürzende Neubauten]
  tracks: |
    Woodpecker No. 1 | 1996 | Pulse Demon | 5 | noisy
    Ananga-Ranga | 1994 | Venereology | 5 | noisy
