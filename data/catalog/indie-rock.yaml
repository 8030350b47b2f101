- name: Pavement
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, slacker rock, lo-fi]
  moods: [quirky, raw, bittersweet]
  sound: shrugged riddles and gloriously out-of-tune guitar hooks
  kin: [Silver Jews, Built To Spill, Guided By Voices, Sebadoh, Archers of Loaf, Parquet Courts, The Fall]
  tracks: |
    Harness Your Hopes | 1999 | | 3 | playful, quirky
    Cut Your Hair | 1994 | Crooked Rain, Crooked Rain | 4 | playful, funny | music
    Gold Soundz | 1994 | Crooked Rain, Crooked Rain | 3 | nostalgic, sunny
    Here | 1992 | Slanted and Enchanted | 2 | melancholic, mellow
    Range Life | 1994 | Crooked Rain, Crooked Rain | 2 | mellow,nostalgic | music | explicit
    Spit on a Stranger | 1999 | Terror Twilight | 2 | warm,bittersweet | love
    Summer Babe (Winter Version) | 1992 | Slanted and Enchanted | 3 | noisy,bittersweet | summer
    Grounded | 1995 | Wowee Zowee | 2 | melancholic, hypnotic | | deep
- name: Dinosaur Jr.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, alternative rock, noise rock]
  moods: [noisy, bittersweet, raw]
  sound: a sleepy drawl between ear-splitting, lyrical guitar solos
  kin: [Sebadoh, Built To Spill, Sonic Youth, Superchunk, Sugar, Pavement, Swervedriver]
  tracks: |
    Feel the Pain | 1994 | Without a Sound | 4 | bittersweet, energetic
    Freak Scene | 1988 | Bug | 4 | noisy, bittersweet | friendship | explicit
    Little Fury Things | 1987 | You're Living All Over Me | 4 | noisy, dreamy
- name: Guided By Voices
  aliases: [GBV]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, lo-fi, power pop]
  moods: [raw, anthemic, quirky]
  sound: ninety-second British Invasion anthems taped in an Ohio basement
  kin: [Pavement, Sebadoh, Superchunk, The Clean, Cleaners From Venus, Archers of Loaf, Car Seat Headrest]
  tracks: |
    Game of Pricks | 1995 | Alien Lanes | 4 | anthemic, bittersweet
    I Am a Scientist | 1994 | Bee Thousand | 3 | reflective, raw | identity
    Glad Girls | 2001 | Isolation Drills | 4 | euphoric, anthemic
- name: Built To Spill
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, alternative rock, slacker rock]
  moods: [bittersweet, epic, warm]
  sound: boyish cosmic musings inside sprawling, many-layered guitar solos
  kin: [Modest Mouse, Dinosaur Jr., Pavement, Death Cab for Cutie, Grandaddy, Archers of Loaf, The Wrens]
  tracks: |
    Carry the Zero | 1999 | Keep It Like a Secret | 4 | bittersweet, epic
    Car | 1994 | There's Nothing Wrong with Love | 3 | tender, bittersweet | longing
    Randy Described Eternity | 1997 | Perfect from Now On | 3 | epic, psychedelic
- name: Modest Mouse
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, indie rock, alternative rock]
  moods: [quirky, raw, reflective]
  sound: lisping barks about sprawl and God over bent harmonics
  kin: [Built To Spill, Wolf Parade, Pixies, Pavement, The Shins, Car Seat Headrest, Archers of Loaf]
  tracks: |
    Float On | 2004 | Good News for People Who Love Bad News | 4 | uplifting, groovy | perseverance
    Dramamine | 1996 | This Is a Long Drive for Someone with Nothing to Think About | 3 | hypnotic, melancholic | road
    The World at Large | 2004 | Good News for People Who Love Bad News | 2 | reflective, melancholic | travel
    Dashboard | 2007 | We Were Dead Before the Ship Even Sank | 4 | danceable, energetic | road
    Ocean Breathes Salty | 2004 | Good News for People Who Love Bad News | 3 | bittersweet,reflective | death
    3rd Planet | 2000 | The Moon & Antarctica | 3 | reflective,quirky | space | explicit
    Gravity Rides Everything | 2000 | The Moon & Antarctica | 2 | dreamy,reflective
    Trailer Trash | 1997 | The Lonesome Crowded West | 3 | bittersweet, raw | growing up | deep
- name: Yo La Tengo
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [indie rock, dream pop, noise pop]
  moods: [mellow, warm, dreamy]
  sound: murmured married love songs between long, ecstatic feedback jams
  kin: [Galaxie 500, The Feelies, Luna, The Clean, Stereolab, Sonic Youth, Low]
  tracks: |
    Autumn Sweater | 1997 | I Can Hear the Heart Beating as One | 3 | hypnotic, tender | love, autumn
    Sugarcube | 1997 | I Can Hear the Heart Beating as One | 4 | noisy, warm | love
    Green Arrow | 1997 | I Can Hear the Heart Beating as One | 1 | calm, nocturnal | | instrumental
    Our Way to Fall | 2000 | And Then Nothing Turned Itself Inside-Out | 1 | tender, romantic | love
- name: Sebadoh
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, lo-fi, slacker rock]
  moods: [raw, bittersweet, melancholic]
  sound: wounded relationship post-mortems beside scrappy noise tantrums
  kin: [Dinosaur Jr., Guided By Voices, Pavement, Archers of Loaf, Superchunk, Elliott Smith, The Lemonheads]
  tracks: |
    Soul and Fire | 1993 | Bubble & Scrape | 3 | sad, raw | heartbreak
    Skull | 1994 | Bakesale | 3 | bittersweet, warm | desire
    Brand New Love | | | 3 | hopeful, noisy | love
- name: Superchunk
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, power pop, punk rock]
  moods: [energetic, anthemic, raw]
  sound: pogoing, high-voiced shout-alongs on buzzing guitars
  kin: [Archers of Loaf, Sugar, Dinosaur Jr., Guided By Voices, Sebadoh, The Wedding Present, The Beths]
  tracks: |
    Slack Motherfucker | 1990 | Superchunk | 5 | angry, anthemic | work | explicit
    Driveway to Driveway | 1994 | Foolish | 3 | bittersweet, raw | heartbreak, drinking
    Hyper Enough | 1995 | Here's Where the Strings Come In | 5 | energetic, euphoric
- name: Archers of Loaf
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, noise rock, lo-fi]
  moods: [raw, noisy, anthemic]
  sound: hoarse underdog hooks tangled in squealing, bent guitars
  kin: [Superchunk, Pavement, Polvo, Sebadoh, Built To Spill, Guided By Voices, Mission of Burma]
  tracks: |
    Web in Front | 1993 | Icky Mettle | 4 | raw, anthemic | longing
    Harnessed in Slums | 1995 | Vee Vee | 5 | anthemic, noisy
    Wrong | 1993 | Icky Mettle | 4 | angry, raw | heartbreak
- name: Silver Jews
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, alt-country, lo-fi]
  moods: [reflective, funny, melancholic]
  sound: a poet's deadpan one-liners over loose, ambling country rock
  kin: [Pavement, Bill Callahan, MJ Lenderman, Bonnie Prince Billy, "Songs: Ohia", The Mountain Goats]
  beyond: [Purple Mountains]
  tracks: |
    Random Rules | 1998 | American Water | 2 | bittersweet, funny | heartbreak
    Smith & Jones Forever | 1998 | American Water | 3 | dark, quirky | storytelling
    Trains Across the Sea | 1994 | Starlite Walker | 2 | mellow, reflective | drinking
- name: Neutral Milk Hotel
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, indie folk, lo-fi, psychedelic folk]
  moods: [passionate, raw, bittersweet]
  sound: brayed fever dreams with fuzzed acoustic guitar and funeral brass
  kin: [The Olivia Tremor Control, The Microphones, The Mountain Goats, The Decemberists, Beirut, Bright Eyes, of Montreal]
  tracks: |
    In the Aeroplane Over the Sea | 1998 | In the Aeroplane Over the Sea | 3 | bittersweet, passionate | love, death
    Holland, 1945 | 1998 | In the Aeroplane Over the Sea | 5 | noisy, passionate | war, death
    Two-Headed Boy | 1998 | In the Aeroplane Over the Sea | 3 | raw, passionate | longing
    Naomi | 1996 | On Avery Island | 3 | psychedelic, bittersweet | longing | deep
- name: Sleater-Kinney
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, punk rock, riot grrrl]
  moods: [passionate, energetic, rebellious]
  sound: a siren vibrato and two sparring guitars with no bass
  kin: [Bikini Kill, Helium, Throwing Muses, Yeah Yeah Yeahs, Hop Along, Au Pairs, The Breeders]
  tracks: |
    Modern Girl | 2005 | The Woods | 2 | bittersweet, raw | loneliness
    Dig Me Out | 1997 | Dig Me Out | 5 | passionate, raw
    One More Hour | 1997 | Dig Me Out | 4 | passionate, tense | heartbreak
- name: Grandaddy
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, space rock, indietronica]
  moods: [melancholic, dreamy, warm]
  sound: sad robots and dead appliances hymned over bubbling cheap synths
  kin: [Sparklehorse, The Flaming Lips, Mercury Rev, Eels, Built To Spill, Pavement, Pinback]
  tracks: |
    A.M. 180 | 1997 | Under the Western Freeway | 3 | playful, bittersweet | love | from 28 Days Later
    The Crystal Lake | 2000 | The Sophtware Slump | 3 | bittersweet, dreamy | home
    He's Simple, He's Dumb, He's the Pilot | 2000 | The Sophtware Slump | 2 | epic, melancholic | technology
- name: Helium
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie rock, noise pop, alternative rock]
  moods: [raw, dark, quirky]
  sound: drowsy menace and sludgy bent guitar with a medieval streak
  kin: [Polvo, The Breeders, Throwing Muses, Liz Phair, Sleater-Kinney, Sonic Youth, Snail Mail]
  tracks: |
    Pat's Trick | 1995 | The Dirt of Luck | 3 | raw, groovy
    XXX | 1994 | Pirate Prude | 3 | dark, noisy
    Leon's Space Song | 1997 | The Magic City | 3 | quirky, psychedelic
- name: Wilco
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, alt-country, art rock]
  moods: [reflective, warm, bittersweet]
  sound: rumpled Midwestern songs frayed by static and sudden guitar storms
  kin: [Spoon, Big Thief, Yo La Tengo, Silver Jews, The Replacements, MJ Lenderman, Kurt Vile, My Morning Jacket, Uncle Tupelo, The Jayhawks]
  tracks: |
    Jesus, Etc. | 2002 | Yankee Hotel Foxtrot | 2 | warm, melancholic | love
    Impossible Germany | 2007 | Sky Blue Sky | 3 | mellow, reflective
    I Am Trying to Break Your Heart | 2002 | Yankee Hotel Foxtrot | 2 | melancholic, complex | heartbreak, drinking
    Heavy Metal Drummer | 2002 | Yankee Hotel Foxtrot | 3 | nostalgic, sunny | summer, music
    Via Chicago | 1999 | Summerteeth | 2 | melancholic,noisy | home
    Kamera | 2002 | Yankee Hotel Foxtrot | 3 | warm,bittersweet
    If I Ever Was a Child | 2016 | Schmilco | 2 | mellow,reflective | growing up
    One Sunday Morning (Song for Jane Smiley's Boyfriend) | 2011 | The Whole Love | 2 | reflective, calm | family, grief | deep
- name: Spoon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, art rock, alternative rock]
  moods: [groovy, confident, sparse]
  sound: raspy cool and clipped grooves with every spare note removed
  kin: [Wilco, The Walkmen, The New Pornographers, Wolf Parade, The Shins, Wire, The Strokes]
  tracks: |
    The Underdog | 2007 | Ga Ga Ga Ga Ga | 4 | uplifting, confident | perseverance
    Inside Out | 2014 | They Want My Soul | 2 | dreamy, groovy
    I Turn My Camera On | 2005 | Gimme Fiction | 3 | groovy, confident
- name: Death Cab for Cutie
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, indie pop, alternative rock]
  moods: [melancholic, reflective, tender]
  sound: precise, boyish sentences about distance over glinting guitars
  kin: [The Postal Service, The Shins, Built To Spill, Pedro The Lion, Rilo Kiley, Pinback, Bright Eyes]
  tracks: |
    I Will Follow You into the Dark | 2005 | Plans | 1 | tender, romantic | love, death
    Soul Meets Body | 2005 | Plans | 3 | hopeful, bittersweet | love
    Transatlanticism | 2003 | Transatlanticism | 2 | epic, melancholic | longing
    The New Year | 2003 | Transatlanticism | 4 | anthemic, bittersweet | winter
    What Sarah Said | 2005 | Plans | 2 | sad, reflective | death, love
    I Will Possess Your Heart | 2008 | Narrow Stairs | 3 | hypnotic,tense | desire
    The Sound of Settling | 2003 | Transatlanticism | 4 | bittersweet,energetic | longing
    Brothers on a Hotel Bed | 2005 | Plans | 1 | melancholic,tender | heartbreak | deep
- name: The Shins
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, indie pop, jangle pop]
  moods: [bittersweet, sunny, quirky]
  sound: high, winding melodies and knotty wordplay over bright strum
  kin: [Death Cab for Cutie, Band of Horses, The New Pornographers, Spoon, Fleet Foxes, Belle and Sebastian, Real Estate, The Lucksmiths, The Clientele]
  tracks: |
    New Slang | 2001 | Oh, Inverted World | 2 | bittersweet, mellow | longing | from Garden State
    Simple Song | 2012 | Port of Morrow | 4 | uplifting, anthemic | love
    Caring Is Creepy | 2001 | Oh, Inverted World | 3 | dreamy, bittersweet | | from Garden State
    Australia | 2007 | Wincing the Night Away | 4 | sunny, playful
    Pink Bullets | 2003 | Chutes Too Narrow | 2 | melancholic, tender | heartbreak | deep
- name: Arcade Fire
  country: CA
  language: en
  voice: mixed
  fame: 4
  genres: [indie rock, art rock, chamber pop]
  moods: [anthemic, epic, passionate]
  sound: a crowd of strings, drums and voices shouting down suburbia
  kin: [Wolf Parade, Broken Social Scene, The National, Neutral Milk Hotel, LCD Soundsystem, The Decemberists, "Black Country, New Road", The Wrens, Foxing, Stars]
  tracks: |
    The Suburbs | 2010 | The Suburbs | 3 | nostalgic, bittersweet | growing up | voice male
    Wake Up | 2004 | Funeral | 4 | anthemic, epic | growing up
    Rebellion (Lies) | 2004 | Funeral | 4 | anthemic, passionate
    Sprawl II (Mountains Beyond Mountains) | 2010 | The Suburbs | 4 | euphoric, danceable | city, freedom | voice female
    Reflektor | 2013 | Reflektor | 4 | danceable, dark | technology
    Neighborhood #1 (Tunnels) | 2004 | Funeral | 4 | passionate, nostalgic | love, winter
    In the Backseat | 2004 | Funeral | 2 | sad, epic | grief | deep; voice female
    Suburban War | 2010 | The Suburbs | 3 | melancholic, nostalgic | friendship | deep
- name: The National
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, art rock, chamber pop]
  moods: [melancholic, nocturnal, reflective]
  sound: a wine-dark baritone muttering adult anxieties over restless drums
  kin: [The Walkmen, Interpol, Tindersticks, Frightened Rabbit, Bon Iver, Sharon Van Etten, Elbow, Arcade Fire, American Music Club, The Wrens]
  tracks: |
    I Need My Girl | 2013 | Trouble Will Find Me | 2 | melancholic, tender | longing
    Bloodbuzz Ohio | 2010 | High Violet | 4 | melancholic, anthemic | home, money
    Fake Empire | 2007 | Boxer | 3 | reflective, nocturnal | night
    About Today | 2004 | Cherry Tree | 2 | sad, tender | heartbreak | from Warrior
    Light Years | 2019 | I Am Easy to Find | 1 | sad, tender | longing
    Mr. November | 2005 | Alligator | 5 | passionate, anthemic | | explicit
    The Geese of Beverly Road | 2005 | Alligator | 3 | romantic, nocturnal | night | deep
    Lemonworld | 2010 | High Violet | 3 | melancholic, mellow | | deep
- name: Broken Social Scene
  country: CA
  language: en
  voice: mixed
  fame: 3
  genres: [indie rock, art rock, post-rock]
  moods: [euphoric, lush, bittersweet]
  sound: a sprawling Toronto collective's blurred, brass-topped pile-ups
  kin: [Arcade Fire, Feist, Metric, Do Make Say Think, Wolf Parade, Yo La Tengo, Stars]
  tracks: |
    Anthems for a Seventeen Year-Old Girl | 2002 | You Forgot It in People | 2 | nostalgic, hypnotic | growing up | voice female
    7/4 (Shoreline) | 2005 | Broken Social Scene | 4 | euphoric, energetic
    Pacific Theme | 2002 | You Forgot It in People | 3 | sunny, mellow | | instrumental; deep
- name: Wolf Parade
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [indie rock, art rock, post-punk revival]
  moods: [passionate, energetic, quirky]
  sound: two yelping frontmen trading wobbly synths and ragged guitar
  kin: [Modest Mouse, Arcade Fire, Spoon, Broken Social Scene, The Walkmen, The Wrens]
  beyond: [Sunset Rubdown]
  tracks: |
    I'll Believe in Anything | 2005 | Apologies to the Queen Mary | 4 | passionate, anthemic | love
    This Heart's on Fire | 2005 | Apologies to the Queen Mary | 4 | passionate, hopeful
    Shine a Light | 2005 | Apologies to the Queen Mary | 4 | energetic, anthemic | work
- name: TV On The Radio
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, art rock, post-punk revival]
  moods: [passionate, groovy, noisy]
  sound: doo-wop and soul harmonies over buzzing loops and drones
  kin: [Yeah Yeah Yeahs, LCD Soundsystem, Bloc Party, Grizzly Bear, Arcade Fire, Talking Heads, Wolf Parade]
  tracks: |
    Wolf Like Me | 2006 | Return to Cookie Mountain | 5 | passionate, energetic | desire
    DLZ | 2008 | Dear Science | 3 | dark, groovy | | from Breaking Bad
    Staring at the Sun | 2003 | Young Liars | 3 | hypnotic, passionate
- name: The Walkmen
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, post-punk revival, garage rock revival]
  moods: [passionate, raw, nocturnal]
  sound: a hoarse, well-dressed howl over vintage reverb and barroom piano
  kin: [The National, Spoon, Interpol, The Strokes, Wolf Parade, The Wrens, Geese]
  tracks: |
    The Rat | 2004 | Bows + Arrows | 5 | angry, passionate | loneliness
    Heaven | 2012 | Heaven | 4 | uplifting, nostalgic | friendship
    In the New Year | 2008 | You & Me | 3 | hopeful, passionate | winter
- name: Vampire Weekend
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, indie pop, chamber pop]
  moods: [sunny, playful, quirky]
  sound: preppy wordplay over African-inspired guitar and harpsichord frills
  kin: [Paul Simon, Phoenix, Talking Heads, The Shins, MGMT, Grizzly Bear, Orange Juice, Rolling Blackouts Coastal Fever, The Feelies]
  beyond: [Dirty Projectors]
  tracks: |
    A-Punk | 2008 | Vampire Weekend | 5 | happy, energetic
    Harmony Hall | 2019 | Father of the Bride | 4 | sunny, bittersweet
    Oxford Comma | 2008 | Vampire Weekend | 3 | playful, quirky | | explicit
    Step | 2013 | Modern Vampires of the City | 2 | reflective, lush | growing up
    Campus | 2008 | Vampire Weekend | 4 | playful,sunny | longing
    This Life | 2019 | Father of the Bride | 4 | sunny,bittersweet | love
    Diane Young | 2013 | Modern Vampires of the City | 5 | energetic,playful | death
    Hannah Hunt | 2013 | Modern Vampires of the City | 2 | tender, bittersweet | road, love | deep
- name: Grizzly Bear
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, chamber pop, psychedelic folk, art rock]
  moods: [lush, complex, dreamy]
  sound: choral harmonies and clanging, intricate guitar in wood-panelled rooms
  kin: [Fleet Foxes, Animal Collective, Deerhunter, Andrew Bird, Beach House, Radiohead]
  beyond: [Department of Eagles]
  tracks: |
    Two Weeks | 2009 | Veckatimest | 3 | sunny, lush | love
    Yet Again | 2012 | Shields | 4 | lush, melancholic
    Knife | 2006 | Yellow House | 2 | dreamy, eerie | heartbreak
- name: Deerhunter
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, neo-psychedelia, shoegaze, dream pop]
  moods: [dreamy, hypnotic, melancholic]
  sound: sickly-sweet memories dissolving into looping, motorik guitar codas
  kin: [Women, Animal Collective, DIIV, Broadcast, Blonde Redhead, Cate Le Bon]
  beyond: [Atlas Sound]
  tracks: |
    Desire Lines | 2010 | Halcyon Digest | 3 | hypnotic, nostalgic | growing up
    Helicopter | 2010 | Halcyon Digest | 2 | dreamy, sad | loneliness, death
    Nothing Ever Happened | 2008 | Microcastle | 4 | hypnotic, energetic
- name: The New Pornographers
  country: CA
  language: en
  voice: mixed
  fame: 3
  genres: [indie rock, power pop, indie pop]
  moods: [energetic, euphoric, sunny]
  sound: cryptic hooks stacked sky-high by a crowd of lead singers
  kin: [The Shins, Spoon, The Beths, Game Theory, The Decemberists]
  beyond: [Neko Case, Destroyer]
  tracks: |
    The Bleeding Heart Show | 2005 | Twin Cinema | 4 | euphoric, anthemic
    Letter from an Occupant | 2000 | Mass Romantic | 5 | energetic, euphoric | | voice female
    Challengers | 2007 | Challengers | 2 | tender, bittersweet | love
- name: Rilo Kiley
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, indie pop, alt-country]
  moods: [bittersweet, passionate, warm]
  sound: sweetly sung, cutting Los Angeles confessions with a country lilt
  kin: [Bright Eyes, Death Cab for Cutie, Waxahatchee, Hop Along, that dog., Liz Phair]
  beyond: [Jenny Lewis]
  tracks: |
    Portions for Foxes | 2004 | More Adventurous | 4 | energetic, bittersweet | desire
    Silver Lining | 2007 | Under the Blacklight | 3 | warm, bittersweet | heartbreak, freedom
    A Better Son/Daughter | 2002 | The Execution of All Things | 3 | triumphant, raw | mental health, perseverance | explicit
- name: Metric
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [indie rock, new wave, synth-pop]
  moods: [energetic, confident, danceable]
  sound: a cool, silvery voice over sleek synths and driving guitars
  kin: [Yeah Yeah Yeahs, Broken Social Scene, Garbage, Wolf Alice, The Kills, Phoenix, Stars]
  tracks: |
    Black Sheep | 2010 | | 4 | confident, energetic | | from Scott Pilgrim vs. the World
    Help I'm Alive | 2008 | Fantasies | 4 | tense, anthemic | perseverance
    Gimme Sympathy | 2009 | Fantasies | 4 | uplifting, danceable | music
- name: Band of Horses
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, folk rock, alt-country]
  moods: [bittersweet, anthemic, warm]
  sound: a high, reverb-soaked tenor over wide-open ringing guitars
  kin: [The Shins, Fleet Foxes, Built To Spill, Carissa's Wierd, Lord Huron, Death Cab for Cutie, My Morning Jacket]
  tracks: |
    The Funeral | 2006 | Everything All the Time | 3 | epic, melancholic | death
    No One's Gonna Love You | 2007 | Cease to Begin | 2 | romantic, bittersweet | love, heartbreak
    Is There a Ghost | 2007 | Cease to Begin | 4 | anthemic, dreamy
- name: Frightened Rabbit
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, indie folk, folk rock]
  moods: [passionate, bittersweet, anthemic]
  sound: self-mocking Scottish heartbreak hammered into communal release
  kin: [The National, Arab Strap, The Wrens, Julien Baker, Death Cab for Cutie, Snow Patrol]
  beyond: [The Twilight Sad]
  tracks: |
    The Modern Leper | 2008 | The Midnight Organ Fight | 4 | passionate, raw | mental health | explicit
    Swim Until You Can't See Land | 2009 | The Winter of Mixed Drinks | 3 | uplifting, bittersweet | sea, perseverance
    My Backwards Walk | 2008 | The Midnight Organ Fight | 2 | sad, raw | heartbreak | explicit
- name: The Wrens
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, power pop, emo]
  moods: [passionate, bittersweet, raw]
  sound: day-job defeat turned into frayed, densely layered catharsis
  kin: [Built To Spill, Wolf Parade, Superchunk, The Walkmen, Archers of Loaf, Car Seat Headrest, Frightened Rabbit]
  tracks: |
    Happy | 2003 | The Meadowlands | 4 | passionate, epic | heartbreak
    She Sends Kisses | 2003 | The Meadowlands | 3 | bittersweet, passionate | longing
    Hopeless | 2003 | The Meadowlands | 4 | anthemic, bittersweet | heartbreak
- name: Pinback
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, indie pop, math rock]
  moods: [hypnotic, mellow, melancholic]
  sound: chordal bass and two soft voices meshing like clockwork
  kin: [Minus the Bear, Death Cab for Cutie, Built To Spill, Grandaddy, Modest Mouse, The Album Leaf, American Football]
  tracks: |
    Good to Sea | 2007 | Autumn of the Seraphs | 3 | groovy, bittersweet
    Loro | 1999 | Pinback | 2 | hypnotic, mellow
    Fortress | 2004 | Summer in Abaddon | 3 | groovy, melancholic
- name: The Killers
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, new wave, post-punk revival]
  moods: [anthemic, energetic, passionate]
  sound: Las Vegas synth glitz and heartland choruses sung with a quaver
  kin: [Franz Ferdinand, Kings of Leon, The Strokes, Sam Fender, New Order, Keane, Editors, Bloc Party, Nation of Language]
  tracks: |
    Mr. Brightside | 2003 | Hot Fuss | 5 | anthemic, passionate | heartbreak
    Somebody Told Me | 2004 | Hot Fuss | 5 | danceable, energetic | party
    When You Were Young | 2006 | Sam's Town | 4 | anthemic, epic | growing up
    Human | 2008 | Day & Age | 4 | danceable, euphoric | identity
    All These Things That I've Done | 2004 | Hot Fuss | 4 | triumphant, anthemic | perseverance
    Read My Mind | 2006 | Sam's Town | 3 | nostalgic, hopeful | longing
    Jenny Was a Friend of Mine | 2004 | Hot Fuss | 4 | dark, groovy | crime | deep
    Quiet Town | 2021 | Pressure Machine | 3 | bittersweet, reflective | home, grief | deep
- name: LCD Soundsystem
  country: US
  language: en
  voice: male
  fame: 4
  genres: [dance-punk, electronic, indie rock, alternative dance]
  moods: [danceable, hypnotic, bittersweet]
  sound: a record nerd's midlife monologues over long, cowbell-driven builds
  kin: [Talking Heads, Hot Chip, New Order, TV On The Radio, Arcade Fire, Gang of Four, Parquet Courts, Holy Ghost!, Hercules & Love Affair, The Rapture]
  tracks: |
    All My Friends | 2007 | Sound of Silver | 4 | euphoric, nostalgic | friendship, growing up
    Dance Yrself Clean | 2010 | This Is Happening | 4 | danceable, epic | friendship, dancing
    Someone Great | 2007 | Sound of Silver | 3 | hypnotic, sad | grief
    Daft Punk Is Playing at My House | 2005 | LCD Soundsystem | 5 | danceable, funny | party, music
    New York, I Love You but You're Bringing Me Down | 2007 | Sound of Silver | 2 | bittersweet, passionate | city
    I Can Change | 2010 | This Is Happening | 3 | bittersweet,danceable | love
    Losing My Edge | 2002 | LCD Soundsystem | 4 | funny,hypnotic | music
    Never as Tired as When I'm Waking Up | 2005 | LCD Soundsystem | 2 | dreamy,mellow | desire | deep
- name: Foals
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie rock, dance-punk, math rock]
  moods: [energetic, danceable, atmospheric]
  sound: high, pinging guitar patterns that grew into muscular festival storms
  kin: [Bloc Party, Two Door Cinema Club, alt-J, Minus the Bear, Battles, Arctic Monkeys, TTNG]
  beyond: [Everything Everything]
  tracks: |
    My Number | 2013 | Holy Fire | 4 | danceable, groovy | freedom
    Spanish Sahara | 2010 | Total Life Forever | 2 | epic, melancholic | grief | from Life Is Strange
    Mountain at My Gates | 2015 | What Went Down | 4 | anthemic, groovy | perseverance
    What Went Down | 2015 | What Went Down | 5 | aggressive, heavy
    Cassius | 2008 | Antidotes | 5 | energetic, danceable
- name: alt-J
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie rock, art pop, indietronica]
  moods: [quirky, hypnotic, atmospheric]
  sound: pinched, reedy madrigals over cymbal-free beats and plucked guitar
  kin: [Glass Animals, Foals, The xx, Grizzly Bear, Radiohead, Bon Iver, Braids]
  beyond: [Django Django]
  tracks: |
    Breezeblocks | 2012 | An Awesome Wave | 4 | quirky, tense | love, crime
    Left Hand Free | 2014 | This Is All Yours | 3 | groovy, playful
    Taro | 2012 | An Awesome Wave | 2 | hypnotic, bittersweet | war, storytelling
    Tessellate | 2012 | An Awesome Wave | 3 | sensual, groovy | desire
    Matilda | 2012 | An Awesome Wave | 2 | tender, mellow
- name: Florence + The Machine
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [indie rock, art pop, baroque pop]
  moods: [epic, passionate, euphoric]
  sound: a gale-force voice amid harps, pounding drums and drowning imagery
  kin: [Kate Bush, The Last Dinner Party, Hozier, Bat For Lashes, Arcade Fire, Tori Amos, Wolf Alice, AURORA, Susanne Sundfør]
  tracks: |
    Dog Days Are Over | 2008 | Lungs | 4 | euphoric, triumphant | freedom
    You've Got the Love | 2009 | Lungs | 4 | uplifting, passionate | love, faith
    Shake It Out | 2011 | Ceremonials | 4 | anthemic, hopeful | perseverance
    Cosmic Love | 2009 | Lungs | 4 | epic, passionate | love, space
    Never Let Me Go | 2011 | Ceremonials | 2 | epic, ethereal | sea
    Free | 2022 | Dance Fever | 4 | euphoric, energetic | mental health, dancing
    St. Jude | 2015 | How Big, How Blue, How Beautiful | 1 | reflective, sparse | heartbreak | deep
    Blinding | 2009 | Lungs | 3 | dark, epic | | deep
- name: St. Vincent
  country: US
  language: en
  voice: female
  fame: 4
  genres: [art rock, indie rock, art pop]
  moods: [quirky, tense, lush]
  sound: poised melodies ruptured by gnarled, synthetic-sounding guitar
  kin: [Mitski, PJ Harvey, Cate Le Bon, Talking Heads, Sharon Van Etten, Fiona Apple, David Bowie]
  tracks: |
    Los Ageless | 2017 | MASSEDUCTION | 4 | danceable, dark | heartbreak, city
    New York | 2017 | MASSEDUCTION | 2 | bittersweet, tender | heartbreak, city | explicit
    Cruel | 2011 | Strange Mercy | 4 | quirky, danceable
    Digital Witness | 2014 | St. Vincent | 4 | groovy, quirky | technology
    The Party | 2009 | Actor | 2 | dreamy, lush | party | deep
- name: The War On Drugs
  country: US
  language: en
  voice: male
  fame: 4
  genres: [indie rock, heartland rock, neo-psychedelia]
  moods: [dreamy, nostalgic, epic]
  sound: open-highway drums and long guitar solos in a synth shimmer
  kin: [Kurt Vile, Sam Fender, Bruce Springsteen, Dire Straits, The National, Real Estate, Future Islands, Wilco, Rolling Blackouts Coastal Fever, The Triffids]
  tracks: |
    Red Eyes | 2013 | Lost in the Dream | 4 | euphoric, dreamy | perseverance
    Under the Pressure | 2014 | Lost in the Dream | 4 | hypnotic, epic | mental health
    Thinking of a Place | 2017 | A Deeper Understanding | 2 | dreamy, nostalgic | longing
    Pain | 2017 | A Deeper Understanding | 3 | bittersweet, warm
    I Don't Live Here Anymore | 2021 | I Don't Live Here Anymore | 4 | anthemic, nostalgic | growing up | with Lucius
    Holding On | 2017 | A Deeper Understanding | 4 | uplifting,nostalgic | longing
    Strangest Thing | 2017 | A Deeper Understanding | 2 | epic,dreamy
    Disappearing | 2014 | Lost in the Dream | 2 | atmospheric,dreamy | | deep
- name: Kurt Vile
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, folk rock, slacker rock]
  moods: [mellow, hypnotic, warm]
  sound: drawled stray thoughts over endlessly circling fingerpicked guitar
  kin: [The War On Drugs, Courtney Barnett, MJ Lenderman, Real Estate, Dinosaur Jr., Mac DeMarco]
  beyond: [Steve Gunn]
  tracks: |
    Pretty Pimpin | 2015 | b'lieve i'm goin down... | 3 | groovy, quirky | identity
    Wakin on a Pretty Day | 2013 | Wakin on a Pretty Daze | 2 | sunny, mellow | morning
    Baby's Arms | 2011 | Smoke Ring for My Halo | 2 | dreamy, tender | love
- name: Car Seat Headrest
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, lo-fi, slacker rock]
  moods: [raw, passionate, anthemic]
  sound: mumbled self-analysis exploding into long, multi-part shout-alongs
  kin: [Modest Mouse, Guided By Voices, Pavement, Teen Suicide, The Strokes, Sidney Gish, The Wrens]
  tracks: |
    Drunk Drivers/Killer Whales | 2016 | Teens of Denial | 3 | anthemic, bittersweet | drinking, mental health
    Fill in the Blank | 2016 | Teens of Denial | 5 | energetic, raw | mental health
    Sober to Death | 2011 | Twin Fantasy | 3 | bittersweet, raw | love, mental health
    Beach Life-in-Death | 2011 | Twin Fantasy | 5 | epic, raw | identity, love | explicit
- name: Courtney Barnett
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [indie rock, slacker rock, singer-songwriter]
  moods: [funny, raw, mellow]
  sound: rambling deadpan stories of small panics over scruffy guitar
  kin: [Kurt Vile, Liz Phair, Julia Jacklin, The Beths, Parquet Courts, Wet Leg, Pavement]
  tracks: |
    Avant Gardener | 2013 | The Double EP: A Sea of Split Peas | 3 | funny, mellow | storytelling
    Pedestrian at Best | 2015 | Sometimes I Sit and Think, and Sometimes I Just Sit | 5 | raw, funny | identity
    Depreston | 2015 | Sometimes I Sit and Think, and Sometimes I Just Sit | 2 | bittersweet, mellow | home, storytelling
- name: Mitski
  country: US
  language: en
  voice: female
  fame: 4
  genres: [indie rock, art pop, singer-songwriter]
  moods: [passionate, lonely, melancholic]
  sound: composed, theatrical miniatures of wanting that suddenly catch fire
  kin: [Japanese Breakfast, Phoebe Bridgers, St. Vincent, Angel Olsen, Lucy Dacus, Fiona Apple, Jay Som]
  tracks: |
    My Love Mine All Mine | 2023 | The Land Is Inhospitable and So Are We | 1 | tender, romantic | love
    Washing Machine Heart | 2018 | Be the Cowboy | 3 | quirky, bittersweet | longing
    Nobody | 2018 | Be the Cowboy | 4 | danceable, lonely | loneliness
    I Bet on Losing Dogs | 2016 | Puberty 2 | 2 | sad, dreamy | love
    Your Best American Girl | 2016 | Puberty 2 | 4 | passionate, noisy | identity, heartbreak
    First Love / Late Spring | 2014 | Bury Me at Makeout Creek | 3 | passionate, melancholic | love
    Two Slow Dancers | 2018 | Be the Cowboy | 1 | nostalgic, sad | growing up | deep
    Texas Reznikoff | 2014 | Bury Me at Makeout Creek | 3 | tender, raw | home, love | deep
- name: Wolf Alice
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [alternative rock, indie rock, dream pop]
  moods: [dreamy, passionate, energetic]
  sound: whispers to screams across grunge, shoegaze and grand ballads
  kin: [The Last Dinner Party, beabadoobee, Alvvays, Garbage, Hole, Wet Leg, Lush]
  tracks: |
    Don't Delete the Kisses | 2017 | Visions of a Life | 3 | dreamy, romantic | love
    Bros | 2015 | My Love Is Cool | 4 | nostalgic, uplifting | friendship
    The Last Man on Earth | 2021 | Blue Weekend | 2 | epic, reflective
- name: Wet Leg
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie rock, post-punk, indie pop]
  moods: [funny, playful, energetic]
  sound: deadpan innuendo and eye-rolls over bouncing riffs
  kin: [Elastica, Dry Cleaning, Courtney Barnett, The Breeders, Wolf Alice, Yeah Yeah Yeahs, The Last Dinner Party]
  tracks: |
    Chaise Longue | 2021 | Wet Leg | 4 | funny, energetic
    Wet Dream | 2021 | Wet Leg | 4 | playful, danceable | desire | explicit
    Angelica | 2022 | Wet Leg | 4 | playful, noisy | party
- name: Snail Mail
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, indie pop, slacker rock]
  moods: [bittersweet, passionate, melancholic]
  sound: cracked teenage yearning over clean, ringing open-tuned guitar
  kin: [Soccer Mommy, Liz Phair, Lucy Dacus, Jay Som, Waxahatchee, beabadoobee, Helium]
  tracks: |
    Pristine | 2018 | Lush | 3 | bittersweet, passionate | longing
    Heat Wave | 2018 | Lush | 3 | melancholic, passionate | summer, heartbreak
    Thinning | 2016 | Habit | 3 | raw, bittersweet | mental health
- name: Soccer Mommy
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, bedroom pop, dream pop]
  moods: [melancholic, dreamy, bittersweet]
  sound: soft-voiced gloom in warped, sunny turn-of-the-millennium guitar pop
  kin: [Snail Mail, Jay Som, beabadoobee, Phoebe Bridgers, Liz Phair, Japanese Breakfast, Alex G]
  tracks: |
    circle the drain | 2020 | color theory | 3 | bittersweet, mellow | mental health
    Your Dog | 2018 | Clean | 3 | angry, bittersweet | heartbreak | explicit
    Scorpio Rising | 2018 | Clean | 2 | sad, tender | heartbreak
- name: Japanese Breakfast
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie pop, dream pop, indie rock]
  moods: [dreamy, bittersweet, lush]
  sound: grief and hard-won joy in shimmering guitars and parade brass
  kin: [Mitski, Jay Som, Alvvays, Soccer Mommy, Hatchie, Weyes Blood, Beach House]
  tracks: |
    Be Sweet | 2021 | Jubilee | 4 | danceable, happy | love
    Paprika | 2021 | Jubilee | 3 | euphoric, lush | music
    Road Head | 2017 | Soft Sounds from Another Planet | 3 | dreamy, hypnotic | road, heartbreak
- name: Wednesday
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, shoegaze, alt-country]
  moods: [raw, noisy, bittersweet]
  sound: Carolina roadside detail yodelled through lap steel and scorching fuzz
  kin: [MJ Lenderman, Big Thief, Waxahatchee, Hop Along, Swirlies, Horse Jumper of Love, Drive-By Truckers]
  tracks: |
    Chosen to Deserve | 2023 | Rat Saw God | 3 | nostalgic, anthemic | growing up, love
    Bull Believer | 2022 | Rat Saw God | 4 | noisy, heavy | grief
    Elderberry Wine | 2025 | Bleeds | 2 | warm, bittersweet | love
- name: MJ Lenderman
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, alt-country, slacker rock]
  moods: [funny, bittersweet, mellow]
  sound: sad-sack punchlines drawled between ragged, loping guitar solos
  kin: [Wednesday, Silver Jews, "Songs: Ohia", Waxahatchee, Kurt Vile, Wilco, Neil Young]
  tracks: |
    She's Leaving You | 2024 | Manning Fireworks | 3 | bittersweet, anthemic | heartbreak
    Wristwatch | 2024 | Manning Fireworks | 3 | funny, lonely | loneliness
    Hangover Game | 2022 | Boat Songs | 4 | funny, raw | drinking
- name: The Beths
  country: NZ
  language: en
  voice: female
  fame: 3
  genres: [indie rock, power pop, indie pop]
  moods: [energetic, bittersweet, sunny]
  sound: self-doubt at top speed with four-part harmonies
  kin: [Alvvays, that dog., Courtney Barnett, The New Pornographers, Superchunk, Allo Darlin', Hop Along]
  tracks: |
    Expert in a Dying Field | 2022 | Expert in a Dying Field | 4 | bittersweet, anthemic | heartbreak
    Future Me Hates Me | 2018 | Future Me Hates Me | 4 | playful, energetic | love
    Jump Rope Gazers | 2020 | Jump Rope Gazers | 3 | romantic, tender | love
- name: Rolling Blackouts Coastal Fever
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [indie rock, jangle pop, indie pop]
  moods: [sunny, energetic, bittersweet]
  sound: three guitars and three singers racing down a coast road
  kin: [The Go-Betweens, Ducks Ltd., The Feelies, Real Estate, The Bats, Parquet Courts, The Clean]
  tracks: |
    French Press | 2017 | The French Press | 4 | energetic, bittersweet | family, travel
    Talking Straight | 2018 | Hope Downs | 4 | sunny, energetic | loneliness
    Cars in Space | 2020 | Sideways to New Italy | 4 | hypnotic, energetic | heartbreak
- name: Sam Fender
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [indie rock, heartland rock, alternative rock]
  moods: [anthemic, passionate, nostalgic]
  sound: Tyneside coming-of-age stories with racing drums and saxophone
  kin: [Bruce Springsteen, The War On Drugs, The Killers, Fontaines D.C., Frightened Rabbit, Kings of Leon, The 1975, Rolling Blackouts Coastal Fever, The Triffids]
  tracks: |
    Seventeen Going Under | 2021 | Seventeen Going Under | 4 | anthemic, passionate | growing up, family | explicit
    Hypersonic Missiles | 2019 | Hypersonic Missiles | 4 | anthemic, energetic | war, protest
    People Watching | 2024 | People Watching | 4 | anthemic, bittersweet | grief, home
    Will We Talk? | 2019 | Hypersonic Missiles | 5 | energetic, passionate | desire
    Spit of You | 2021 | Seventeen Going Under | 3 | tender, bittersweet | family
- name: The Last Dinner Party
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie rock, art rock, baroque pop]
  moods: [passionate, lush, confident]
  sound: corseted melodrama with operatic swoops and glam guitar solos
  kin: [Florence + The Machine, Wolf Alice, Kate Bush, Wet Leg, St. Vincent, Suede, Mitski]
  tracks: |
    Nothing Matters | 2023 | Prelude to Ecstasy | 4 | passionate, anthemic | desire | explicit
    Sinner | 2023 | Prelude to Ecstasy | 4 | playful, passionate | desire, identity
    The Feminine Urge | 2024 | Prelude to Ecstasy | 3 | passionate, lush | identity
- name: Hop Along
  country: US
  language: en
  voice: female
  fame: 2
  genres: [indie rock, emo, folk rock]
  moods: [passionate, raw, bittersweet]
  sound: a splintering rasp telling short stories over darting guitars
  kin: [Waxahatchee, Rilo Kiley, Big Thief, Wednesday, Sleater-Kinney, The Beths, Lucy Dacus]
  tracks: |
    Tibetan Pop Stars | 2012 | Get Disowned | 4 | passionate, raw | longing
    How Simple | 2018 | Bark Your Head Off, Dog | 4 | bittersweet, danceable | heartbreak
    Waitress | 2015 | Painted Shut | 4 | passionate, raw | work, storytelling
- name: Future Islands
  country: US
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, indie pop, new wave]
  moods: [passionate, danceable, bittersweet]
  sound: chest-beating soul growls over buoyant bass and glowing synths
  kin: [New Order, The War On Drugs, LCD Soundsystem, The National, TV On The Radio, Beach House, Wolf Parade]
  tracks: |
    Seasons (Waiting on You) | 2014 | Singles | 4 | passionate, danceable | longing
    A Dream of You and Me | 2014 | Singles | 4 | bittersweet, uplifting | heartbreak
    Ran | 2017 | The Far Field | 4 | passionate, energetic | longing, road
- name: HAIM
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop rock, indie pop, soft rock]
  moods: [confident, sunny]
  sound: percussive sister harmonies and crisp Californian guitar pop
  kin: [Fleetwood Mac, MUNA, Vampire Weekend, Sheryl Crow, Lorde, Shura, Fanny]
  tracks: |
    The Wire | 2013 | Days Are Gone | 4 | confident,playful | heartbreak
    Want You Back | 2017 | Something to Tell You | 3 | bittersweet,uplifting | longing
    The Steps | 2020 | Women in Music Pt. III | 4 | confident,raw | freedom
    Summer Girl | 2019 | Women in Music Pt. III | 2 | mellow,sunny | summer,love
- name: My Morning Jacket
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, psychedelic rock, alt-country]
  moods: [warm, epic]
  sound: silo-reverb vocals and sprawling cosmic Southern jams
  kin: [Band of Horses, Wilco, Neil Young, The Flaming Lips, The War On Drugs, Goose]
  tracks: |
    One Big Holiday | 2003 | It Still Moves | 5 | euphoric,epic | music
    Golden | 2003 | It Still Moves | 2 | warm,mellow | road
    Wordless Chorus | 2005 | Z | 3 | dreamy,groovy
- name: Kasabian
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, alternative dance, dance-rock]
  moods: [confident, anthemic]
  sound: swaggering terrace chants on fuzz bass and rave beats
  kin: [Oasis, Primal Scream, The Stone Roses, Arctic Monkeys, Kaiser Chiefs, Lo Fidelity Allstars]
  tracks: |
    Fire | 2009 | West Ryder Pauper Lunatic Asylum | 4 | anthemic,groovy
    Club Foot | 2004 | Kasabian | 5 | aggressive,confident
    Underdog | 2009 | West Ryder Pauper Lunatic Asylum | 4 | confident,groovy | perseverance
- name: Kaiser Chiefs
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, post-punk revival]
  moods: [energetic, playful]
  sound: rowdy, wisecracking choruses that wind up and explode
  kin: [Franz Ferdinand, Blur, The Kooks, Kasabian, Supergrass, The Jam]
  tracks: |
    Ruby | 2007 | Yours Truly, Angry Mob | 4 | anthemic,energetic | longing
    I Predict a Riot | 2004 | Employment | 5 | energetic,rebellious | night,city
    Everyday I Love You Less and Less | 2005 | Employment | 4 | funny,energetic | heartbreak
- name: Stereophonics
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, post-britpop]
  moods: [bittersweet, anthemic]
  sound: gravel-throated small-town stories and sturdy guitars
  kin: [Oasis, Manic Street Preachers, Travis, Snow Patrol, The Verve, Longpigs]
  tracks: |
    Dakota | 2005 | Language. Sex. Violence. Other? | 4 | nostalgic,anthemic | longing,summer
    Maybe Tomorrow | 2003 | You Gotta Go There to Come Back | 2 | mellow,hopeful | home
    Have a Nice Day | 2001 | Just Enough Education to Perform | 3 | sunny,mellow | travel
- name: Stars
  country: CA
  language: en
  voice: mixed
  fame: 2
  genres: [indie pop, indie rock, chamber pop]
  moods: [romantic, bittersweet]
  sound: he-said, she-said duets in lush indie melodramas
  kin: [Broken Social Scene, Metric, The Postal Service, Belle and Sebastian, Death Cab for Cutie, Arcade Fire]
  tracks: |
    Your Ex-Lover Is Dead | 2004 | Set Yourself on Fire | 2 | bittersweet,lush | heartbreak
    Ageless Beauty | 2004 | Set Yourself on Fire | 4 | euphoric,dreamy | love
    Take Me to the Riot | 2007 | In Our Bedroom After the War | 4 | anthemic,passionate | night
- name: Tegan and Sara
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [indie pop, indie rock, synth-pop]
  moods: [bittersweet, energetic]
  sound: twin voices picking over crushes in tight, anxious hooks
  kin: [Metric, Rilo Kiley, MUNA, CHVRCHES, Death Cab for Cutie, Stars]
  tracks: |
    Closer | 2012 | Heartthrob | 4 | euphoric,danceable | desire
    Walking with a Ghost | 2004 | So Jealous | 4 | tense,hypnotic | heartbreak
    Nineteen | 2007 | The Con | 3 | passionate,bittersweet | heartbreak
- name: Manchester Orchestra
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, alternative rock]
  moods: [passionate, epic]
  sound: trembling confessions that erupt into walls of guitar
  kin: [Brand New, Frightened Rabbit, Death Cab for Cutie, Foxing, mewithoutYou, Band of Horses]
  tracks: |
    The Silence | 2017 | A Black Mile to the Surface | 3 | epic,melancholic | family,faith
    The Gold | 2017 | A Black Mile to the Surface | 3 | bittersweet,anthemic | heartbreak
    I Can Feel a Hot One | 2008 | Mean Everything to Nothing | 2 | sad,tender | grief
- name: Biffy Clyro
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, post-hardcore]
  moods: [anthemic, passionate]
  sound: jagged time changes that open into huge Scottish choruses
  kin: [Foo Fighters, Muse, Jimmy Eat World, Frightened Rabbit, Royal Blood, Karnivool]
  tracks: |
    Many of Horror | 2009 | Only Revolutions | 3 | passionate,anthemic | love
    Mountains | 2008 | Only Revolutions | 4 | anthemic,epic | love
    Bubbles | 2009 | Only Revolutions | 4 | energetic,uplifting
- name: The Tragically Hip
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, roots rock]
  moods: [reflective, passionate]
  sound: bar-band rock carrying cryptic Canadian folklore
  kin: [R.E.M., Pearl Jam, Neil Young, Midnight Oil, Counting Crows, The Afghan Whigs]
  tracks: |
    Ahead by a Century | 1996 | Trouble at the Henhouse | 3 | nostalgic,warm | growing up
    Bobcaygeon | 1998 | Phantom Power | 2 | reflective,mellow | storytelling,night
    New Orleans Is Sinking | 1989 | Up to Here | 4 | groovy,raw | city
- name: The Wombats
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, indie pop]
  moods: [energetic, playful]
  sound: neurotic one-liners for the indie disco
  kin: [Two Door Cinema Club, The Kooks, The Vaccines, Kaiser Chiefs, The Fratellis, Bloc Party, Arctic Monkeys]
  tracks: |
    Let's Dance to Joy Division | 2007 | A Guide to Love, Loss & Desperation | 5 | euphoric | dancing
    Greek Tragedy | 2015 | Glitterbug | 4 | bittersweet | heartbreak
    Moving to New York | 2006 | A Guide to Love, Loss & Desperation | 4 | energetic
- name: The Maccabees
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock]
  moods: [tender, anthemic]
  sound: a trembling voice over rushing, interlocked guitars
  kin: [Bombay Bicycle Club, Foals, Bloc Party, The Vaccines, Arcade Fire, Editors, Maxïmo Park]
  tracks: |
    Toothpaste Kisses | 2007 | Colour It In | 1 | tender | love
    Pelican | 2011 | Given to the Wild | 4 | energetic | growing up
    Marks to Prove It | 2015 | Marks to Prove It | 5 | tense
- name: Bombay Bicycle Club
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, indie pop]
  moods: [warm, uplifting]
  sound: shy, quavering songs over loops and nimble guitars
  kin: [The Maccabees, Two Door Cinema Club, Foals, Vampire Weekend, alt-J, Phoenix, The Wombats]
  tracks: |
    Always Like This | 2009 | I Had the Blues but I Shook Them Loose | 3 | sunny
    Shuffle | 2011 | A Different Kind of Fix | 4 | happy
    Luna | 2014 | So Long, See You Tomorrow | 4 | uplifting
- name: Maxïmo Park
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, post-punk revival]
  moods: [energetic, passionate]
  sound: bookish heartbreak delivered with scissor kicks
  kin: [Bloc Party, Franz Ferdinand, Kaiser Chiefs, Editors, The Maccabees, The Wedding Present, Pulp]
  tracks: |
    Apply Some Pressure | 2005 | A Certain Trigger | 5 | energetic
    Books from Boxes | 2007 | Our Earthly Pleasures | 3 | bittersweet | heartbreak
    Our Velocity | 2007 | Our Earthly Pleasures | 5 | energetic
- name: Catfish and the Bottlemen
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock]
  moods: [anthemic, energetic]
  sound: late-night phone calls turned into festival choruses
  kin: [The Kooks, Arctic Monkeys, Sam Fender, Stereophonics, The Strokes, The Vaccines, Kings of Leon]
  tracks: |
    Kathleen | 2014 | The Balcony | 4 | passionate | desire
    7 | 2016 | The Ride | 4 | anthemic | longing
    Cocoon | 2014 | The Balcony | 4 | anthemic | love | explicit
- name: White Lies
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-punk revival, indie rock]
  moods: [dark, anthemic]
  sound: a funereal baritone on stadium-sized synth rock
  kin: [Editors, Interpol, The Killers, Joy Division, Echo & the Bunnymen, Tears for Fears, The National]
  tracks: |
    To Lose My Life | 2009 | To Lose My Life... | 4 | dark | death, love
    Farewell to the Fairground | 2009 | To Lose My Life... | 4 | anthemic | farewell
    Bigger Than Us | 2010 | Ritual | 4 | epic
- name: Nada Surf
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, power pop]
  moods: [bittersweet, warm]
  sound: kind-hearted, chiming guitar pop
  kin: [Death Cab for Cutie, Weezer, Teenage Fanclub, Fountains of Wayne, Superchunk, The Shins, Built To Spill]
  tracks: |
    Popular | 1996 | High/Low | 4 | funny | growing up
    Always Love | 2005 | The Weight Is a Gift | 3 | hopeful | love
    Inside of Love | 2002 | Let Go | 2 | lonely | longing
- name: Cold War Kids
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, blues rock]
  moods: [passionate, raw]
  sound: clattering piano and a revival-tent yelp
  kin: [The Walkmen, Spoon, Cage The Elephant, The Black Keys, Kings of Leon, Local Natives, Young the Giant]
  tracks: |
    First | 2014 | Hold My Home | 3 | anthemic
    Hang Me Up to Dry | 2006 | Robbers & Cowards | 3 | raw
    Hospital Beds | 2006 | Robbers & Cowards | 3 | passionate
- name: Young the Giant
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, pop rock]
  moods: [uplifting, sunny]
  sound: a rich, elastic voice over coastal guitars
  kin: [Local Natives, Cold War Kids, Grouplove, Foster The People, Kings of Leon, Cage The Elephant, Two Door Cinema Club]
  tracks: |
    Cough Syrup | 2010 | Young the Giant | 3 | bittersweet | mental health
    My Body | 2010 | Young the Giant | 5 | anthemic | perseverance
    Mind Over Matter | 2014 | Mind Over Matter | 3 | passionate | love
- name: Local Natives
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, indie folk]
  moods: [lush, bittersweet]
  sound: three-part harmonies over rim-clicking drums
  kin: [Grizzly Bear, Fleet Foxes, Young the Giant, Band of Horses, The National, Vampire Weekend, Bombay Bicycle Club]
  tracks: |
    Wide Eyes | 2009 | Gorilla Manor | 3 | hypnotic
    Airplanes | 2009 | Gorilla Manor | 3 | bittersweet | grief
    When Am I Gonna Lose You | 2019 | Violet Street | 3 | lush | love
- name: OK Go
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, indie rock]
  moods: [playful, energetic]
  sound: handclap hooks as precise as their one-take videos
  kin: [Weezer, Fountains of Wayne, Franz Ferdinand, The Cars, They Might Be Giants, CAKE, The Fratellis]
  tracks: |
    Here It Goes Again | 2005 | Oh No | 5 | energetic
    This Too Shall Pass | 2010 | Of the Blue Colour of the Sky | 3 | uplifting | perseverance
    Get Over It | 2002 | OK Go | 4 | playful
- name: Mother Mother
  country: CA
  language: en
  voice: mixed
  fame: 3
  genres: [rock, indie rock, art pop]
  moods: [quirky, dark]
  sound: helium harmonies about bodies and bad thoughts
  kin: [Pixies, The New Pornographers, of Montreal, Modest Mouse, The Front Bottoms, Cavetown, The Dresden Dolls]
  tracks: |
    Hayloft | 2008 | O My Heart | 5 | tense, quirky | storytelling
    Verbatim | 2007 | Touch Up | 3 | quirky | identity
    Burning Pile | 2008 | O My Heart | 3 | bittersweet
- name: Mew
  country: DK
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, dream pop, progressive rock]
  moods: [dreamy, epic]
  sound: choirboy vocals over lopsided, towering guitars
  kin: [Sigur Rós, Silversun Pickups, M83, kent, Muse, Doves, Radiohead]
  tracks: |
    Comforting Sounds | 2003 | Frengers | 3 | epic, tender
    Am I Wry? No | 2003 | Frengers | 4 | passionate
    The Zookeeper's Boy | 2005 | And the Glass Handed Kites | 4 | ethereal
- name: The Temper Trap
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock]
  moods: [uplifting, atmospheric]
  sound: a soaring falsetto over rippling delay guitar
  kin: [Young the Giant, Empire of the Sun, U2, Coldplay, Foals, Local Natives, Kings of Leon]
  tracks: |
    Sweet Disposition | 2008 | Conditions | 4 | euphoric | love | from (500) Days of Summer
    Fader | 2009 | Conditions | 4 | energetic
    Love Lost | 2009 | Conditions | 3 | bittersweet | love
- name: Calexico
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, americana, alt-country, indie rock]
  moods: [cinematic, warm]
  sound: borderland noir with mariachi trumpets
  kin: [Iron & Wine, Lambchop, Wilco, The Handsome Family, Ennio Morricone, Richmond Fontaine, Hermanos Gutiérrez]
  tracks: |
    Crystal Frontier | 2000 | | 4 | cinematic | history
    Alone Again Or | 2003 | | 3 | bittersweet | loneliness
    Two Silver Trees | 2008 | Carried to Dust | 2 | atmospheric
- name: Lambchop
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, alt-country, chamber pop]
  moods: [mellow, reflective]
  sound: muttered small observations over hushed country soul
  kin: [Bill Callahan, Tindersticks, Silver Jews, Calexico, Bonnie Prince Billy, Yo La Tengo, American Music Club]
  tracks: |
    Up with People | 2000 | Nixon | 3 | uplifting
    Is a Woman | 2002 | Is a Woman | 1 | tender
    The Daily Growl | 2002 | Is a Woman | 1 | reflective
