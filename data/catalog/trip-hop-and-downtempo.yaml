- name: Massive Attack
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, trip hop, downtempo, dub]
  moods: [dark, nocturnal, hypnotic]
  sound: slow dub bass, muttered paranoia and luminous guest voices
  kin: [Portishead, Tricky, UNKLE, Smith & Mighty, Sneaker Pimps, Lamb, Alpha, Burial]
  tracks: |
    Teardrop | 1998 | Mezzanine | 2 | ethereal, hypnotic | love | with Elizabeth Fraser; from House
    Angel | 1998 | Mezzanine | 3 | dark, tense | love | with Horace Andy
    Unfinished Sympathy | 1991 | Blue Lines | 3 | passionate, lush | longing | with Shara Nelson
    Paradise Circus | 2010 | Heligoland | 2 | sensual, nocturnal | desire | with Hope Sandoval; from Luther
    Protection | 1994 | Protection | 2 | tender, mellow | love | with Tracey Thorn
    Inertia Creeps | 1998 | Mezzanine | 3 | dark, hypnotic | desire
    Weather Storm | 1994 | Protection | 1 | mellow, nocturnal | | instrumental; deep
    Group Four | 1998 | Mezzanine | 3 | dark, epic | night | deep; with Elizabeth Fraser
- name: Portishead
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [electronic, trip hop, downtempo]
  moods: [melancholic, dark, nocturnal]
  sound: wounded torch songs over crackling spy-film breakbeats
  kin: [Massive Attack, Tricky, Sneaker Pimps, Lamb, Goldfrapp, Hooverphonic, Alpha, Martina Topley-Bird]
  tracks: |
    Glory Box | 1994 | Dummy | 2 | sensual, melancholic | longing
    Roads | 1994 | Dummy | 1 | sad, lonely | loneliness
    Sour Times | 1994 | Dummy | 2 | cinematic, melancholic | longing
    The Rip | 2008 | Third | 2 | tender, hypnotic | love
    Only You | 1997 | Portishead | 2 | nocturnal, eerie | longing
    Machine Gun | 2008 | Third | 4 | tense, dark | | genre industrial
    Deep Water | 2008 | Third | 1 | tender, sparse | | deep; genre folk
    Undenied | 1997 | Portishead | 1 | sad, sparse | desire | deep
- name: Tricky
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [trip hop, electronic, experimental hip hop]
  moods: [dark, sensual, tense]
  sound: croaked whispers shadowing sweet voices through claustrophobic beats
  kin: [Massive Attack, Martina Topley-Bird, Portishead, UNKLE, Sneaker Pimps, Ruby, Smith & Mighty]
  tracks: |
    Hell Is Round the Corner | 1995 | Maxinquaye | 2 | dark, nocturnal | mental health
    Overcome | 1995 | Maxinquaye | 2 | hypnotic, sensual | desire
    Black Steel | 1995 | Maxinquaye | 4 | rebellious, raw | protest
- name: Morcheeba
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [trip hop, downtempo, electronic, chillout]
  moods: [mellow, smooth, warm]
  sound: honeyed vocals and slide guitar at hammock tempo
  kin: [Zero 7, Sneaker Pimps, Hooverphonic, Thievery Corporation, Lamb, Portishead, Moloko]
  tracks: |
    The Sea | 1998 | Big Calm | 2 | mellow, dreamy | sea
    Rome Wasn't Built in a Day | 2000 | Fragments of Freedom | 3 | happy, sunny | love
    Trigger Hippie | 1996 | Who Can You Trust? | 2 | psychedelic, mellow
- name: Sneaker Pimps
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [trip hop, electronic, downtempo]
  moods: [dark, sensual, nocturnal]
  sound: sweetly venomous vocals over grimy guitar and breaks
  kin: [Portishead, Morcheeba, Hooverphonic, Lamb, Ruby, Massive Attack, Tricky]
  tracks: |
    6 Underground | 1996 | Becoming X | 2 | sensual, mellow
    Spin Spin Sugar | 1996 | Becoming X | 3 | dark, hypnotic
    Post-Modern Sleaze | 1996 | Becoming X | 2 | nocturnal, melancholic | identity
- name: Lamb
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [trip hop, electronic, drum and bass]
  moods: [romantic, atmospheric, passionate]
  sound: trembling devotional love songs over jagged breakbeats
  kin: [Portishead, Sneaker Pimps, Morcheeba, Hooverphonic, Everything But The Girl, Björk, Emilíana Torrini]
  tracks: |
    Górecki | 1996 | Lamb | 3 | romantic, epic | love
    Gabriel | 2001 | What Sound | 2 | tender, ethereal | love
    Cotton Wool | 1996 | Lamb | 4 | tense, passionate | love
- name: Hooverphonic
  country: BE
  language: en
  voice: female
  fame: 3
  genres: [trip hop, dream pop, baroque pop]
  moods: [cinematic, lush, dreamy]
  sound: Belgian trip hop in Bond-theme evening wear
  kin: [Morcheeba, Portishead, Sneaker Pimps, Goldfrapp, Lamb, Alpha, Air]
  tracks: |
    Mad About You | 2000 | The Magnificent Tree | 3 | cinematic, passionate | love
    2Wicky | 1996 | A New Stereophonic Sound Spectacular | 2 | sensual, dark
    Eden | 1998 | Blue Wonder Power Milk | 2 | dreamy, melancholic | longing
- name: Air
  country: FR
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, downtempo, dream pop, space age pop, chillout]
  moods: [dreamy, mellow, romantic]
  sound: weightless Moogs, velvet bass and vocoder sighs from Versailles
  kin: [Zero 7, Röyksopp, Lemon Jelly, Goldfrapp, Thievery Corporation, Daft Punk]
  beyond: [Sébastien Tellier]
  tracks: |
    La femme d'argent | 1998 | Moon Safari | 2 | mellow, groovy | | instrumental
    Sexy Boy | 1998 | Moon Safari | 3 | sensual, quirky | desire | language fr
    Playground Love | 2000 | The Virgin Suicides | 1 | romantic, dreamy | love | from The Virgin Suicides
    All I Need | 1998 | Moon Safari | 2 | warm, tender | love | with Beth Hirsch
    Alone in Kyoto | 2003 | Talkie Walkie | 1 | calm, reflective | | instrumental; from Lost in Translation
    Cherry Blossom Girl | 2004 | Talkie Walkie | 2 | dreamy, tender | longing
    Kelly Watch the Stars | 1998 | Moon Safari | 3 | playful,dreamy | space
    Le soleil est près de moi | 1997 | Premiers Symptômes | 1 | warm, calm | | deep; language fr
- name: Zero 7
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [downtempo, electronic, trip hop, chillout]
  moods: [mellow, warm, lush]
  sound: Sunday-morning soul with Rhodes piano and soft strings
  kin: [Air, Morcheeba, Bonobo, Thievery Corporation, Groove Armada, Lemon Jelly, Sia]
  tracks: |
    In the Waiting Line | 2001 | Simple Things | 2 | mellow, dreamy | | with Sophie Barker; from Garden State
    Destiny | 2001 | Simple Things | 2 | romantic, warm | longing | with Sia; with Sophie Barker
    Give It Away | 2001 | Simple Things | 2 | calm, warm | | instrumental
- name: Thievery Corporation
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [downtempo, trip hop, dub, lounge, chillout]
  moods: [mellow, smooth, hypnotic]
  sound: sitar, bossa nova and dub for a diplomats' lounge
  kin: [Kruder & Dorfmeister, Nightmares On Wax, Morcheeba, Zero 7, Bonobo, Massive Attack, Air]
  tracks: |
    Lebanese Blonde | 1998 | The Mirror Conspiracy | 2 | groovy, hypnotic | | from Garden State
    Sweet Tides | 2008 | Radio Retaliation | 2 | dreamy, warm | love
    Facing East | 2002 | The Richest Man in Babylon | 2 | hypnotic, atmospheric | | instrumental
- name: Bonobo
  country: GB
  voice: none
  fame: 4
  genres: [electronic, downtempo, nu jazz, trip hop, chillout]
  moods: [mellow, lush, atmospheric]
  sound: kalimbas, strings and dusky beats from a restless traveller
  kin: [Emancipator, Tycho, Four Tet, The Cinematic Orchestra, Nightmares On Wax, Zero 7, Barry Can't Swim]
  tracks: |
    Cirrus | 2013 | The North Borders | 3 | hypnotic, warm
    Kerala | 2016 | Migration | 3 | hypnotic, danceable | | vocal
    Kiara | 2010 | Black Sands | 3 | lush, groovy
    Black Sands | 2010 | Black Sands | 2 | melancholic, cinematic
    Kong | 2010 | Black Sands | 3 | mellow, groovy
    Break Apart | 2017 | Migration | 2 | tender, sad | heartbreak | vocal; with Rhye
    Linked | 2019 | | 4 | danceable,dreamy | | instrumental
    Second Sun | 2017 | Migration | 1 | calm, reflective | | deep
- name: Röyksopp
  country: "NO"
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, downtempo, synth-pop]
  moods: [dreamy, melancholic, danceable]
  sound: warm analogue burble and arctic dance-floor melancholy
  kin: [Air, Robyn, The Knife, Susanne Sundfør, Moby, Todd Terje, Zero 7]
  tracks: |
    What Else Is There? | 2005 | The Understanding | 3 | eerie, passionate | longing | with Karin Dreijer
    Eple | 2001 | Melody A.M. | 3 | playful, groovy | | instrumental
    Remind Me | 2001 | Melody A.M. | 3 | mellow, nostalgic | home | with Erlend Øye
    Running to the Sea | 2012 | The Inevitable End | 4 | epic, melancholic | sea, grief | with Susanne Sundfør
- name: UNKLE
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [trip hop, electronic, alternative rock]
  moods: [dark, cinematic, epic]
  sound: brooding widescreen beats with a rock star guest list
  kin: [DJ Shadow, Massive Attack, Tricky, Portishead, Amon Tobin, Leftfield, Lo Fidelity Allstars]
  tracks: |
    Rabbit in Your Headlights | 1998 | Psyence Fiction | 2 | dark, sad | mental health | with Thom Yorke
    Lonely Soul | 1998 | Psyence Fiction | 3 | epic, lonely | death | with Richard Ashcroft
    Burn My Shadow | 2007 | War Stories | 4 | dark, tense | | with Ian Astbury
- name: Nightmares On Wax
  country: GB
  voice: none
  fame: 3
  genres: [downtempo, trip hop, electronic, chillout]
  moods: [mellow, groovy, warm]
  sound: sun-baked soul and dub loops for the sofa
  kin: [Kruder & Dorfmeister, Thievery Corporation, Bonobo, Groove Armada, Wax Tailor, Lemon Jelly, Smith & Mighty]
  tracks: |
    You Wish | 2006 | In a Space Outta Sound | 2 | mellow, groovy
    Les Nuits | 1999 | Carboot Soul | 2 | lush, mellow
    Flip Ya Lid | 2006 | In a Space Outta Sound | 3 | sunny, groovy | | vocal; voice male
- name: Kruder & Dorfmeister
  country: AT
  voice: none
  fame: 2
  genres: [downtempo, trip hop, dub]
  moods: [mellow, nocturnal, smooth]
  sound: smoke-filled Viennese dub and slowed bossa nova
  kin: [Thievery Corporation, Nightmares On Wax, Tosca, Massive Attack, Air, Bonobo, Zero 7]
  tracks: |
    High Noon | 1993 | G-Stoned | 3 | groovy, mellow
    Original Bedroom Rockers | 1993 | G-Stoned | 2 | sensual, mellow
    Black Baby | 1996 | | 2 | nocturnal, hypnotic
- name: Emancipator
  country: US
  voice: none
  fame: 2
  genres: [downtempo, trip hop, electronic]
  moods: [calm, atmospheric, reflective]
  sound: violin and banjo drifting over snowy forest beats
  kin: [Bonobo, Tycho, ODESZA, Wax Tailor, Nujabes, Nightmares On Wax, Thievery Corporation]
  tracks: |
    Soon It Will Be Cold Enough to Build Fires | 2006 | Soon It Will Be Cold Enough | 2 | calm, reflective
    Anthem | 2006 | Soon It Will Be Cold Enough | 2 | melancholic, lush
    Minor Cause | 2013 | Dusk to Dawn | 2 | cinematic, mellow
- name: Tycho
  country: US
  voice: none
  fame: 3
  genres: [electronic, downtempo, chillwave, post-rock]
  moods: [warm, dreamy, uplifting]
  sound: clean guitars and sun-faded synths like a coastal dawn
  kin: [Boards of Canada, Ulrich Schnauss, Com Truise, Bonobo, Emancipator, Washed Out, HOME]
  tracks: |
    Awake | 2014 | Awake | 3 | uplifting, warm
    A Walk | 2011 | Dive | 2 | calm, dreamy
    Hours | 2011 | Dive | 3 | warm, nostalgic
    Coastal Brake | 2009 | Dive | 3 | sunny, dreamy
- name: Martina Topley-Bird
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [trip hop, art pop, downtempo]
  moods: [sensual, dreamy, nocturnal]
  sound: a drowsy, smoke-cured voice over spooked blues and beats
  kin: [Tricky, Massive Attack, Portishead, Emilíana Torrini, Morcheeba, Ruby, Lamb]
  tracks: |
    Sandpaper Kisses | 2003 | Quixotic | 2 | sensual, eerie | love
    Anything | 2003 | Quixotic | 1 | tender, dreamy | love
    Too Tough to Die | 2003 | Quixotic | 3 | dark, confident | perseverance
- name: Bowery Electric
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [trip hop, shoegaze, post-rock]
  moods: [hypnotic, nocturnal, atmospheric]
  sound: guitar drones hanging like smog over hip-hop loops
  kin: [Portishead, Massive Attack, Alpha, Boards of Canada, Sneaker Pimps, Slowdive, Seefeel]
  tracks: |
    Fear of Flying | 1996 | Beat | 3 | hypnotic, dreamy
    Beat | 1996 | Beat | 2 | hypnotic, dark
    Floating World | 2000 | Lushlife | 2 | nocturnal, lush
- name: Alpha
  country: GB
  language: en
  voice: mixed
  fame: 1
  genres: [trip hop, downtempo, electronic]
  moods: [lush, dreamy, melancholic]
  sound: easy-listening strings slowed to a lovesick Bristol haze
  kin: [Massive Attack, Portishead, Hooverphonic, Zero 7, Bowery Electric, Air, Lamb]
  tracks: |
    Sometime Later | 1997 | Come from Heaven | 1 | melancholic, lush | longing
    Somewhere Not Here | 1997 | Come from Heaven | 1 | dreamy, sad | longing
    Rain | 1997 | Come from Heaven | 2 | dreamy, mellow | rain
- name: Smith & Mighty
  country: GB
  language: en
  voice: mixed
  fame: 1
  genres: [trip hop, dub, breakbeat]
  moods: [heavy, mellow, groovy]
  sound: the sound-system soul that laid Bristol's foundations
  kin: [Massive Attack, Tricky, Roni Size, Digital Mystikz, Nightmares On Wax, Leftfield, Portishead]
  tracks: |
    Anyone | 1988 | | 2 | groovy, melancholic | longing
    Walk On | 1988 | | 2 | mellow, heavy | heartbreak
    B Line Fi Blow | 2002 | Life Is... | 4 | heavy, energetic
- name: Emilíana Torrini
  country: IS
  language: en
  voice: female
  fame: 2
  genres: [trip hop, indie pop, folk pop]
  moods: [tender, dreamy, playful]
  sound: a small, bright Icelandic voice over beats or bare guitar
  kin: [Björk, Lamb, Martina Topley-Bird, Hooverphonic, Morcheeba, Goldfrapp, Lykke Li]
  tracks: |
    Jungle Drum | 2008 | Me and Armini | 4 | happy, playful | love
    Sunny Road | 2005 | Fisherman's Woman | 1 | tender, warm | longing
    To Be Free | 1999 | Love in the Time of Science | 3 | dreamy, bittersweet | freedom
- name: Lemon Jelly
  country: GB
  voice: none
  fame: 2
  genres: [downtempo, electronic, plunderphonics, chillout]
  moods: [playful, sunny, warm]
  sound: storybook samples and strummed guitars in nursery colours
  kin: [The Avalanches, Zero 7, Air, Groove Armada, Bentley Rhythm Ace, Nightmares On Wax, Röyksopp]
  tracks: |
    Nice Weather for Ducks | 2002 | Lost Horizons | 3 | playful, happy | | vocal
    Space Walk | 2002 | Lost Horizons | 3 | uplifting, dreamy | space | vocal
    The Staunton Lick | 2000 | Lemonjelly.ky | 3 | sunny, warm | | vocal; from Spaced
- name: Wax Tailor
  country: FR
  language: en
  voice: mixed
  fame: 2
  genres: [trip hop, downtempo, instrumental hip hop]
  moods: [cinematic, groovy, nostalgic]
  sound: old film dialogue and cello cut into dusty hip-hop
  kin: [DJ Shadow, Nightmares On Wax, Bonobo, Emancipator, Portishead, The Avalanches, Morcheeba]
  tracks: |
    Que Sera | 2005 | Tales of the Forgotten Melodies | 2 | cinematic, groovy
    Seize the Day | 2007 | Hope & Sorrow | 2 | melancholic, smooth | | with Charlotte Savary
    Ungodly Fruit | 2005 | Tales of the Forgotten Melodies | 2 | nocturnal, cinematic
- name: Moloko
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [electronic, trip hop, house, nu-disco]
  moods: [groovy, quirky, sensual]
  sound: oddball Sheffield funk that blossomed into heartbroken disco
  kin: [Róisín Murphy, Morcheeba, Goldfrapp, Groove Armada, Basement Jaxx, Lamb, Sneaker Pimps]
  tracks: |
    Sing It Back | 1998 | I Am Not a Doctor | 4 | sensual, danceable | desire
    The Time Is Now | 2000 | Things to Make and Do | 4 | romantic, groovy | love
    Fun for Me | 1995 | Do You Like My Tight Sweater? | 3 | quirky, groovy
    Forever More | 2003 | Statues | 4 | passionate, hypnotic | longing
- name: Ruby
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [trip hop, industrial, electronic]
  moods: [dark, sensual, tense]
  sound: a Scottish noise-rocker's purr and snarl over rusty beats
  kin: [Sneaker Pimps, Tricky, Portishead, Lamb, Martina Topley-Bird, Garbage, Moloko]
  tracks: |
    Paraffin | 1995 | Salt Peter | 3 | sensual, dark
    Tiny Meat | 1995 | Salt Peter | 4 | tense, energetic
    Hoops | 1995 | Salt Peter | 2 | dark, hypnotic
