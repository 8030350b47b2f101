- name: Oasis
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, britpop, alternative rock]
  moods: [anthemic, confident, uplifting]
  sound: sneering terrace singalongs on a wall of overdriven guitars
  kin: [The Verve, The Stone Roses, Blur, The La's, The Charlatans, Supergrass, Travis, The Beatles, The Bluetones, Longpigs]
  tracks: |
    Wonderwall | 1995 | (What's the Story) Morning Glory? | 3 | anthemic, bittersweet | love
    Don't Look Back in Anger | 1995 | (What's the Story) Morning Glory? | 3 | anthemic, uplifting
    Champagne Supernova | 1995 | (What's the Story) Morning Glory? | 3 | epic, dreamy
    Live Forever | 1994 | Definitely Maybe | 3 | uplifting, anthemic | friendship
    Supersonic | 1994 | Definitely Maybe | 4 | confident, groovy | self-belief
    Stop Crying Your Heart Out | 2002 | Heathen Chemistry | 2 | hopeful, melancholic | perseverance
    Talk Tonight | 1995 | The Masterplan | 1 | tender, reflective | friendship | deep
    Columbia | 1994 | Definitely Maybe | 4 | hypnotic, noisy | | deep
- name: Blur
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, britpop, alternative rock, indie rock]
  moods: [playful, bittersweet, quirky]
  sound: cheeky English character sketches and weary ballads with wayward guitar
  kin: [Pulp, Supergrass, Elastica, Gorillaz, Suede, XTC, Super Furry Animals, The Kinks, The Auteurs, Sleeper, The Boo Radleys]
  tracks: |
    Song 2 | 1997 | Blur | 5 | energetic, noisy
    Girls & Boys | 1994 | Parklife | 4 | danceable, playful | party, travel
    Coffee & TV | 1999 | 13 | 3 | bittersweet, mellow | loneliness
    Parklife | 1994 | Parklife | 4 | funny, playful | city
    Tender | 1999 | 13 | 2 | spiritual, hopeful | heartbreak
    Beetlebum | 1997 | Blur | 3 | dreamy, melancholic | addiction
    This Is a Low | 1994 | Parklife | 2 | melancholic, epic | sea | deep
    Sing | 1991 | Leisure | 2 | hypnotic, dreamy | | deep; from Trainspotting
- name: Gorillaz
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [alternative rock, art pop, electronic, trip hop]
  moods: [groovy, melancholic, quirky]
  sound: a cartoon band's weary melodies over dub bass and guest rappers
  kin: [Blur, Beck, Massive Attack, MGMT, Glass Animals, LCD Soundsystem, Tame Impala, Cornelius, Dr. Octagon]
  tracks: |
    Feel Good Inc. | 2005 | Demon Days | 4 | groovy, dark | | with De La Soul
    Clint Eastwood | 2001 | Gorillaz | 3 | groovy, eerie | | with Del the Funky Homosapien; explicit
    On Melancholy Hill | 2010 | Plastic Beach | 3 | dreamy, bittersweet | love
    DARE | 2005 | Demon Days | 4 | danceable, playful | dancing | with Shaun Ryder
    Rhinestone Eyes | 2010 | Plastic Beach | 3 | hypnotic, groovy
    El Mañana | 2005 | Demon Days | 2 | melancholic, lush
    Empire Ants | 2010 | Plastic Beach | 3 | dreamy, euphoric | | with Little Dragon; deep
    Hong Kong | 2005 | D-Sides | 1 | reflective, calm | city | deep
- name: Pulp
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, britpop, art pop]
  moods: [passionate, funny, danceable]
  sound: breathy tales of class and suburban lust over charity-shop disco
  kin: [Suede, Blur, The Divine Comedy, The Auteurs, Elastica, Sleeper, Roxy Music]
  tracks: |
    Common People | 1995 | Different Class | 4 | anthemic, rebellious | money, storytelling
    Disco 2000 | 1995 | Different Class | 4 | danceable, nostalgic | longing, growing up
    Babies | 1992 | His 'n' Hers | 4 | playful, bittersweet | desire, storytelling
    This Is Hardcore | 1998 | This Is Hardcore | 2 | dark, cinematic | desire
    Something Changed | 1995 | Different Class | 2 | romantic, warm | love
    Do You Remember the First Time? | 1994 | His 'n' Hers | 4 | bittersweet,anthemic | desire
    Underwear | 1995 | Different Class | 3 | tense,passionate | desire
    Bar Italia | 1995 | Different Class | 2 | bittersweet,nocturnal | morning,city | deep
- name: Suede
  aliases: [The London Suede]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, britpop, glam rock]
  moods: [passionate, romantic, dark]
  sound: seedy council-flat glamour with a swooping whine and flamboyant guitar
  kin: [Pulp, The Auteurs, Manic Street Preachers, Placebo, The Smiths, Longpigs, David Bowie]
  tracks: |
    Beautiful Ones | 1996 | Coming Up | 4 | anthemic, energetic | party
    Animal Nitrate | 1993 | Suede | 4 | dark, sensual | desire
    Trash | 1996 | Coming Up | 4 | euphoric, romantic | love, identity
    The Wild Ones | 1994 | Dog Man Star | 2 | romantic, epic | longing
    The Asphalt World | 1994 | Dog Man Star | 3 | dark, epic | desire | deep
- name: The Verve
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, britpop, neo-psychedelia, alternative rock]
  moods: [epic, melancholic, psychedelic]
  sound: shamanic Wigan soul-searching amid strings and vaporous guitar
  kin: [Oasis, Spiritualized, Doves, The Stone Roses, Ride, The Charlatans, Primal Scream, Adorable, Catherine Wheel]
  tracks: |
    Bitter Sweet Symphony | 1997 | Urban Hymns | 3 | epic, bittersweet | money, identity | from Cruel Intentions
    The Drugs Don't Work | 1997 | Urban Hymns | 2 | sad, tender | grief, addiction
    Lucky Man | 1997 | Urban Hymns | 3 | uplifting, warm | love
    Sonnet | 1997 | Urban Hymns | 2 | romantic, bittersweet | love
    Already There | 1993 | A Storm in Heaven | 2 | psychedelic, dreamy | | deep; genre shoegaze
- name: The Stone Roses
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, madchester, jangle pop, neo-psychedelia]
  moods: [euphoric, groovy, psychedelic]
  sound: hushed arrogance over liquid guitar and loose, funky drumming
  kin: [The Charlatans, Happy Mondays, The La's, Primal Scream, Oasis, Ride, The Verve, The Bluetones, Longpigs]
  tracks: |
    I Wanna Be Adored | 1989 | The Stone Roses | 3 | hypnotic, atmospheric | desire
    She Bangs the Drums | 1989 | The Stone Roses | 4 | euphoric, sunny | love
    Fools Gold | 1989 | | 3 | groovy, hypnotic | money
    Waterfall | 1989 | The Stone Roses | 3 | sunny, dreamy | freedom
    I Am the Resurrection | 1989 | The Stone Roses | 4 | triumphant, groovy | heartbreak
    Made of Stone | 1989 | The Stone Roses | 3 | bittersweet,anthemic
    This Is the One | 1989 | The Stone Roses | 4 | euphoric,anthemic
    Shoot You Down | 1989 | The Stone Roses | 2 | mellow,groovy | | deep
- name: Supergrass
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, britpop, power pop]
  moods: [energetic, playful, sunny]
  sound: helter-skelter teenage glee with pounding piano and glam harmonies
  kin: [Blur, Super Furry Animals, The Bluetones, Elastica, Oasis, The Kooks, Ash]
  tracks: |
    Alright | 1995 | I Should Coco | 4 | happy, playful | growing up | from Clueless
    Moving | 1999 | Supergrass | 3 | bittersweet, groovy | travel
    Caught by the Fuzz | 1994 | I Should Coco | 5 | energetic, funny | crime
- name: Elastica
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [rock, britpop, post-punk]
  moods: [confident, energetic, playful]
  sound: two-minute spiky riffs and bored, sly come-ons
  kin: [Sleeper, Wire, Blur, Wet Leg, The Breeders, Lush, Veruca Salt]
  tracks: |
    Connection | 1994 | Elastica | 4 | confident, groovy
    Stutter | 1993 | Elastica | 5 | energetic, funny | desire
    Waking Up | 1995 | Elastica | 4 | energetic, playful | morning
- name: Manic Street Preachers
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, britpop]
  moods: [anthemic, passionate, melancholic]
  sound: library-fuelled Welsh polemic belted over soaring guitars and strings
  kin: [Suede, Placebo, The Clash, Longpigs, Pulp, Muse, Magazine]
  tracks: |
    If You Tolerate This Your Children Will Be Next | 1998 | This Is My Truth Tell Me Yours | 3 | melancholic, anthemic | war, protest
    A Design for Life | 1996 | Everything Must Go | 3 | epic, anthemic | protest, work
    Motorcycle Emptiness | 1992 | Generation Terrorists | 4 | bittersweet, epic | loneliness
    Faster | 1994 | The Holy Bible | 5 | angry, tense | identity
    Your Love Alone Is Not Enough | 2007 | Send Away the Tigers | 4 | anthemic, bittersweet | love | with Nina Persson
- name: The Charlatans
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, madchester, britpop]
  moods: [groovy, psychedelic, uplifting]
  sound: swirling Hammond organ and loping, baggy grooves
  kin: [The Stone Roses, Happy Mondays, Primal Scream, Oasis, The Verve, The Bluetones, Inspiral Carpets]
  tracks: |
    The Only One I Know | 1990 | | 4 | groovy, psychedelic
    One to Another | 1996 | Tellin' Stories | 4 | groovy, confident
    North Country Boy | 1997 | Tellin' Stories | 3 | sunny, warm | love
- name: Happy Mondays
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [madchester, alternative dance, alternative rock]
  moods: [groovy, danceable, playful]
  sound: slurred street gibberish over shambling acid-house funk
  kin: [The Stone Roses, Primal Scream, The Charlatans, New Order, James, Inspiral Carpets]
  beyond: [Black Grape]
  tracks: |
    Step On | 1990 | Pills 'n' Thrills and Bellyaches | 4 | groovy, danceable
    Kinky Afro | 1990 | Pills 'n' Thrills and Bellyaches | 3 | groovy, sunny | family
    Loose Fit | 1990 | Pills 'n' Thrills and Bellyaches | 3 | hypnotic, groovy | freedom
- name: Primal Scream
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, alternative dance, neo-psychedelia]
  moods: [groovy, psychedelic, euphoric]
  sound: gospel, acid house and Stones swagger melted into one long night
  kin: [Happy Mondays, The Stone Roses, Spiritualized, The Charlatans, The Jesus and Mary Chain, The Verve, Spacemen 3]
  tracks: |
    Movin' On Up | 1991 | Screamadelica | 4 | uplifting, spiritual
    Loaded | 1990 | Screamadelica | 3 | groovy, euphoric | party, freedom
    Higher Than the Sun | 1991 | Screamadelica | 2 | psychedelic, dreamy
- name: James
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, britpop, madchester]
  moods: [uplifting, anthemic, passionate]
  sound: whirling communal anthems with trumpet, violin and falsetto leaps
  kin: [The Smiths, The Charlatans, R.E.M., The Stone Roses, Doves, Elbow, U2]
  tracks: |
    Laid | 1993 | Laid | 4 | playful, euphoric | desire
    Sit Down | 1989 | | 4 | anthemic, uplifting | friendship, mental health
    Sometimes | 1993 | Laid | 4 | passionate, uplifting | rain
- name: Super Furry Animals
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, neo-psychedelia, britpop]
  moods: [psychedelic, quirky, sunny]
  sound: Welsh technicolour whimsy mixing beach harmonies, fuzz and techno
  kin: [The Flaming Lips, Supergrass, The Boo Radleys, Blur, Cate Le Bon, Grandaddy]
  beyond: [Gorky's Zygotic Mynci]
  tracks: |
    Juxtapozed with U | 2001 | Rings Around the World | 3 | smooth, sunny
    Something 4 the Weekend | 1996 | Fuzzy Logic | 4 | playful, energetic
    Ice Hockey Hair | 1998 | | 3 | psychedelic, euphoric
- name: Sleeper
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, britpop, indie rock]
  moods: [playful, energetic, bittersweet]
  sound: breathy, sharp-eyed suburban gossip over bouncy guitars
  kin: [Elastica, Lush, Pulp, The Bluetones, Blur, Belly]
  beyond: [Echobelly]
  tracks: |
    Sale of the Century | 1996 | The It Girl | 4 | bittersweet, energetic | love
    Inbetweener | 1995 | Smart | 4 | playful, energetic | storytelling
    What Do I Do Now? | 1995 | The It Girl | 4 | bittersweet, anthemic | heartbreak
- name: The Auteurs
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, britpop, indie rock]
  moods: [dark, quirky, bittersweet]
  sound: acid whispered tales of showbiz failure with cello and glam guitar
  kin: [Suede, Pulp, The Go-Betweens, The Divine Comedy, Lloyd Cole and the Commotions, Longpigs]
  beyond: [Black Box Recorder]
  tracks: |
    Show Girl | 1992 | New Wave | 3 | bittersweet, quirky | storytelling
    Lenny Valentino | 1993 | Now I'm a Cowboy | 4 | tense, energetic
    Unsolved Child Murder | 1996 | After Murder Park | 2 | dark, bittersweet | crime, death
- name: The Bluetones
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, britpop, jangle pop]
  moods: [warm, sunny, bittersweet]
  sound: nimble, chiming guitar and politely rueful melodies
  kin: [The La's, The Stone Roses, Supergrass, The Charlatans, Sleeper, Teenage Fanclub, Travis]
  tracks: |
    Slight Return | 1996 | Expecting to Fly | 4 | sunny, bittersweet | home
    Bluetonic | 1995 | Expecting to Fly | 4 | playful, uplifting
    Marblehead Johnson | 1996 | | 4 | sunny, confident
- name: Longpigs
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, britpop, alternative rock]
  moods: [passionate, raw, bittersweet]
  sound: overwrought Sheffield torch songs that crack into falsetto
  kin: [Suede, The Auteurs, Manic Street Preachers, Radiohead, Adorable, The Bluetones, Mansun]
  tracks: |
    She Said | 1995 | The Sun Is Often Out | 4 | passionate, raw
    On and On | 1996 | The Sun Is Often Out | 2 | tender, sad | love
    Lost Myself | 1996 | The Sun Is Often Out | 3 | passionate, melancholic | heartbreak
- name: Travis
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-britpop, pop rock]
  moods: [warm, melancholic, mellow]
  sound: gentle, drizzly Glaswegian strums with kind-hearted choruses
  kin: [Keane, Coldplay, Snow Patrol, Doves, Teenage Fanclub, Elbow, Oasis]
  tracks: |
    Sing | 2001 | The Invisible Band | 3 | warm, uplifting | love, music
    Why Does It Always Rain on Me? | 1999 | The Man Who | 3 | melancholic, warm | rain
    Writing to Reach You | 1999 | The Man Who | 3 | melancholic, mellow | longing
- name: Doves
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indie rock, post-britpop, alternative rock]
  moods: [atmospheric, epic, melancholic]
  sound: rain-streaked northern widescreen with a dance act's pulse
  kin: [Elbow, The Verve, Editors, Travis, Coldplay, Ride, The Chameleons]
  tracks: |
    There Goes the Fear | 2002 | The Last Broadcast | 4 | euphoric, bittersweet
    Black and White Town | 2005 | Some Cities | 4 | energetic, anthemic | city
    The Cedar Room | 2000 | Lost Souls | 2 | epic, melancholic | heartbreak
- name: Elbow
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, post-britpop, art rock]
  moods: [warm, tender, epic]
  sound: big-hearted, burr-voiced toasts to friends with patient orchestral swells
  kin: [Doves, The National, Talk Talk, Peter Gabriel, Coldplay, Radiohead, Frightened Rabbit]
  tracks: |
    One Day Like This | 2008 | The Seldom Seen Kid | 3 | uplifting, romantic | love, morning
    Grounds for Divorce | 2008 | The Seldom Seen Kid | 4 | groovy, heavy | drinking
    Mirrorball | 2008 | The Seldom Seen Kid | 2 | tender, romantic | love
- name: Coldplay
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop rock, alternative rock, post-britpop]
  moods: [uplifting, anthemic, tender]
  sound: consoling falsetto, chiming piano and choruses made for lit-up stadiums
  kin: [Keane, Snow Patrol, Travis, U2, Elbow, Doves, OneRepublic, Longpigs, The Blue Nile, Augustana, Civil Twilight]
  tracks: |
    Yellow | 2000 | Parachutes | 3 | romantic, warm | love
    Viva La Vida | 2008 | Viva La Vida or Death and All His Friends | 4 | epic, triumphant | history
    The Scientist | 2002 | A Rush of Blood to the Head | 2 | sad, tender | heartbreak
    Fix You | 2005 | X&Y | 2 | hopeful, epic | grief, love
    Clocks | 2002 | A Rush of Blood to the Head | 4 | hypnotic, uplifting
    A Sky Full of Stars | 2014 | Ghost Stories | 4 | euphoric, danceable | love | genre dance-pop
    Sparks | 2000 | Parachutes | 1 | tender, mellow | love
    Christmas Lights | 2010 | | 2 | bittersweet, hopeful | christmas, heartbreak
    Amsterdam | 2002 | A Rush of Blood to the Head | 2 | melancholic, hopeful | | deep
    Shiver | 2000 | Parachutes | 4 | passionate, bittersweet | longing
- name: Keane
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop rock, post-britpop, piano rock]
  moods: [bittersweet, anthemic, uplifting]
  sound: pounding piano in place of guitars and a soaring choirboy tenor
  kin: [Coldplay, Travis, Snow Patrol, The Killers, Elbow, Doves, a-ha, Longpigs, The Blue Nile, Augustana]
  tracks: |
    Somewhere Only We Know | 2004 | Hopes and Fears | 3 | nostalgic, anthemic | longing
    Everybody's Changing | 2003 | Hopes and Fears | 3 | bittersweet, uplifting | growing up
    This Is the Last Time | 2003 | Hopes and Fears | 4 | bittersweet, anthemic | farewell
    Is It Any Wonder? | 2006 | Under the Iron Sea | 4 | energetic, tense | protest
    Bedshaped | 2004 | Hopes and Fears | 2 | melancholic, epic | longing
- name: Snow Patrol
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, post-britpop, pop rock]
  moods: [romantic, anthemic, tender]
  sound: soft-spoken devotion building on steady eighth notes to huge releases
  kin: [Coldplay, Keane, Travis, Elbow, Frightened Rabbit, Death Cab for Cutie, The Fray, Longpigs, The Blue Nile, Augustana]
  tracks: |
    Chasing Cars | 2006 | Eyes Open | 2 | romantic, tender | love | from Grey's Anatomy
    Run | 2003 | Final Straw | 3 | epic, melancholic | love, farewell
    Open Your Eyes | 2006 | Eyes Open | 3 | hopeful, epic | love
    Chocolate | 2003 | Final Straw | 4 | bittersweet, uplifting
    Set the Fire to the Third Bar | 2006 | Eyes Open | 2 | melancholic, tender | longing | with Martha Wainwright
- name: The Divine Comedy
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [chamber pop, baroque pop, britpop]
  moods: [lush, funny, romantic]
  sound: a dandy's baritone telling droll short stories with full orchestra
  kin: [Pulp, The Magnetic Fields, Jens Lekman, The Auteurs, Belle and Sebastian, Father John Misty, Scott Walker]
  tracks: |
    National Express | 1998 | Fin de Siècle | 4 | funny, happy | travel
    A Lady of a Certain Age | 2006 | Victory for the Comic Muse | 2 | melancholic, lush | storytelling, loneliness
    Tonight We Fly | 1994 | Promenade | 4 | uplifting, lush | night
- name: Inspiral Carpets
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, madchester, indie rock]
  moods: [groovy, bittersweet]
  sound: swirling Farfisa organ and kitchen-sink choruses
  kin: [The Charlatans, The Stone Roses, Happy Mondays, James, The La's, The Stranglers, Primal Scream]
  tracks: |
    This Is How It Feels | 1990 | Life | 3 | melancholic | loneliness
    Saturn 5 | 1994 | Devil Hopping | 4 | uplifting | space
    Dragging Me Down | 1992 | Revenge of the Goldfish | 4 | energetic
- name: Ash
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, britpop, power pop]
  moods: [energetic, nostalgic]
  sound: fizzing teenage punk pop about summers and stars
  kin: [Supergrass, Feeder, Weezer, Teenage Fanclub, The Undertones, Manic Street Preachers, Buzzcocks]
  tracks: |
    Girl from Mars | 1995 | 1977 | 4 | nostalgic | summer
    Shining Light | 2001 | Free All Angels | 4 | uplifting | love
    Burn Baby Burn | 2001 | Free All Angels | 5 | energetic
- name: Feeder
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, post-britpop]
  moods: [anthemic, bittersweet]
  sound: quiet-loud festival rock touched by loss
  kin: [Ash, Stereophonics, Foo Fighters, Manic Street Preachers, Biffy Clyro, The Smashing Pumpkins, Snow Patrol]
  tracks: |
    Buck Rogers | 2001 | Echo Park | 4 | uplifting
    Just a Day | 2001 | | 5 | energetic
    Feeling a Moment | 2005 | Pushing the Senses | 4 | anthemic
- name: Ocean Colour Scene
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, britpop, mod revival]
  moods: [warm, groovy]
  sound: sixties-schooled riffs and pub-garden singalongs
  kin: [Oasis, Paul Weller, Kula Shaker, Small Faces, The Charlatans, Stereophonics, The Bluetones]
  tracks: |
    The Day We Caught the Train | 1996 | Moseley Shoals | 3 | sunny, nostalgic | travel
    The Riverboat Song | 1996 | Moseley Shoals | 4 | groovy
    Hundred Mile High City | 1997 | Marchin' Already | 5 | energetic
- name: Paul Weller
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, britpop, mod revival, blue-eyed soul]
  moods: [warm, reflective]
  sound: gruff pastoral soul from a restless mod
  kin: [The Jam, The Style Council, Ocean Colour Scene, Oasis, Traffic, Small Faces, Steve Winwood]
  tracks: |
    You Do Something to Me | 1995 | Stanley Road | 2 | romantic | love
    Wild Wood | 1993 | Wild Wood | 2 | reflective
    The Changingman | 1995 | Stanley Road | 4 | confident | identity
- name: Kula Shaker
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, britpop, raga rock, neo-psychedelia]
  moods: [psychedelic, energetic]
  sound: Sanskrit chants over Hammond-driven riffs
  kin: [Ocean Colour Scene, The Charlatans, The Stone Roses, The Verve, George Harrison, Oasis, Temples]
  tracks: |
    Hush | 1997 | | 5 | groovy
    Govinda | 1996 | K | 3 | psychedelic | faith
    Tattva | 1996 | K | 3 | psychedelic
- name: Mansun
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, britpop, art rock]
  moods: [epic, quirky]
  sound: paranoid glam suites about English oddballs
  kin: [Suede, Manic Street Preachers, Placebo, Longpigs, Radiohead, The Auteurs, Muse]
  tracks: |
    Wide Open Space | 1996 | Attack of the Grey Lantern | 3 | tense | loneliness
    Stripper Vicar | 1996 | Attack of the Grey Lantern | 4 | quirky
    Legacy | 1998 | Six | 3 | melancholic
- name: The Coral
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, indie rock, neo-psychedelia]
  moods: [quirky, sunny]
  sound: Merseyside shanties and spooky sixties jangle
  kin: [The La's, Supergrass, Super Furry Animals, The Libertines, Love, The Last Shadow Puppets, The Kinks]
  tracks: |
    Dreaming of You | 2002 | The Coral | 4 | playful | longing
    In the Morning | 2005 | The Invisible Invasion | 3 | sunny | morning
    Pass It On | 2003 | Magic and Medicine | 3 | warm
