- name: Candlemass
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, doom metal, epic doom metal]
  moods: [epic, heavy, dark]
  sound: operatic laments over cathedral-sized riffs
  kin: [Trouble, Black Sabbath, Saint Vitus, Pentagram, Khemmis, Cirith Ungol]
  beyond: [Solitude Aeturnus]
  tracks: |
    Solitude | 1986 | Epicus Doomicus Metallicus | 3 | sad, heavy | loneliness, death
    Bewitched | 1987 | Nightfall | 3 | heavy, eerie | fantasy
    Mirror Mirror | 1988 | Ancient Dreams | 4 | epic, heavy | fantasy
- name: Saint Vitus
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, heavy metal, traditional doom metal]
  moods: [heavy, raw]
  sound: woolly outsider dirges with screeching wah solos
  kin: [Pentagram, Trouble, Black Sabbath, Candlemass, Electric Wizard, Sleep]
  beyond: [The Obsessed]
  tracks: |
    Born Too Late | 1986 | Born Too Late | 3 | heavy, lonely | identity
    Dying Inside | 1986 | Born Too Late | 2 | heavy, sad | addiction, drinking
    Saint Vitus | 1984 | Saint Vitus | 4 | raw, heavy
- name: Pentagram
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, heavy metal, traditional doom metal]
  moods: [heavy, dark, groovy]
  sound: hard-luck Virginia doom with a leering, bluesy voice
  kin: [Saint Vitus, Black Sabbath, Trouble, Pagan Altar, Uncle Acid & the Deadbeats, Candlemass]
  beyond: [Witchcraft]
  tracks: |
    Forever My Queen | | | 3 | groovy, raw | love
    Sign of the Wolf (Pentagram) | 1985 | Relentless | 4 | heavy, groovy | halloween
    Be Forewarned | | | 3 | eerie, psychedelic
- name: Trouble
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, stoner metal, traditional doom metal]
  moods: [heavy, spiritual]
  sound: biblical Chicago doom with mournful twin guitars
  kin: [Candlemass, Saint Vitus, Pentagram, Black Sabbath, Cirith Ungol, Down]
  beyond: [Cathedral]
  tracks: |
    The Tempter | 1984 | Psalm 9 | 4 | heavy, dark | faith
    At the End of My Daze | 1990 | Trouble | 4 | groovy, heavy
    The Misery Shows (Act II) | 1990 | Trouble | 2 | psychedelic, melancholic
- name: Electric Wizard
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, doom metal, stoner metal]
  moods: [heavy, hypnotic, dark]
  sound: suffocating fuzz steeped in weed and horror videos
  kin: [Sleep, Windhand, Acid King, Uncle Acid & the Deadbeats, Saint Vitus, YOB, Black Sabbath]
  tracks: |
    Funeralopolis | 2000 | Dopethrone | 4 | heavy, dark | death | explicit
    Vinum Sabbathi | 2000 | Dopethrone | 3 | heavy, hypnotic
    Witchcult Today | 2007 | Witchcult Today | 3 | hypnotic, eerie | halloween
- name: Sleep
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, stoner metal, doom metal]
  moods: [heavy, hypnotic]
  sound: monolithic riffs and chanted pilgrimages through the smoke
  kin: [Electric Wizard, Om, High On Fire, Black Sabbath, YOB, Acid King, Kyuss]
  tracks: |
    Dragonaut | 1992 | Sleep's Holy Mountain | 3 | groovy, heavy | fantasy, space
    Dopesmoker | 2003 | Dopesmoker | 3 | hypnotic, heavy
    Marijuanaut's Theme | 2018 | The Sciences | 4 | groovy, heavy | space
- name: Kyuss
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, stoner rock, stoner metal, desert rock]
  moods: [heavy, groovy, psychedelic]
  sound: guitars through bass amps, born at desert generator parties
  kin: [Fu Manchu, Lowrider, Truckfighters, Monster Magnet, Sleep, Clutch, Queens of the Stone Age]
  tracks: |
    Green Machine | 1992 | Blues for the Red Sun | 4 | groovy, energetic | money
    Gardenia | 1994 | Welcome to Sky Valley | 4 | heavy, groovy | road
    Demon Cleaner | 1994 | Welcome to Sky Valley | 3 | hypnotic, groovy
    Space Cadet | 1994 | Welcome to Sky Valley | 2 | mellow, psychedelic | loneliness
- name: Fu Manchu
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, stoner rock, desert rock]
  moods: [groovy, sunny, heavy]
  sound: deadpan fuzz about vans, skateboards and muscle cars
  kin: [Kyuss, Truckfighters, Lowrider, Monster Magnet, Clutch, Red Fang]
  beyond: [Nebula]
  tracks: |
    Evil Eye | 1997 | The Action Is Go | 4 | groovy, energetic
    King of the Road | 1999 | King of the Road | 4 | energetic, confident | road
    Mongoose | 2001 | California Crossing | 4 | groovy, sunny | road
- name: Clutch
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, stoner rock, hard rock, blues rock]
  moods: [groovy, confident]
  sound: a street preacher's tall tales over swinging blues riffs
  kin: [Red Fang, Fu Manchu, Monster Magnet, The Sword, Kyuss, Down, Corrosion of Conformity]
  tracks: |
    Electric Worry | 2007 | From Beale Street to Oblivion | 4 | groovy, energetic
    The Regulator | 2004 | Blast Tyrant | 3 | dark, groovy
    X-Ray Visions | 2015 | Psychic Warfare | 5 | energetic, playful | storytelling
- name: Monster Magnet
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, stoner rock, space rock, hard rock]
  moods: [psychedelic, confident]
  sound: comic-book megalomania over swirling garage fuzz
  kin: [Kyuss, Fu Manchu, Clutch, Hawkwind, White Zombie, The Sword, Truckfighters]
  tracks: |
    Space Lord | 1998 | Powertrip | 4 | confident, groovy | space
    Negasonic Teenage Warhead | 1995 | Dopes to Infinity | 4 | heavy, psychedelic
    Powertrip | 1998 | Powertrip | 4 | energetic, rebellious | work
- name: High On Fire
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, stoner metal, sludge metal]
  moods: [aggressive, heavy]
  sound: Matt Pike's barbarian roar over thundering war drums
  kin: [Sleep, Mastodon, Motörhead, The Sword, Kylesa, Melvins, Celtic Frost]
  tracks: |
    Snakes for the Divine | 2010 | Snakes for the Divine | 5 | epic, aggressive | fantasy
    Rumors of War | 2007 | Death Is This Communion | 5 | aggressive, raw | war
    Electric Messiah | 2018 | Electric Messiah | 5 | aggressive, energetic | music
- name: Om
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, stoner metal, psychedelic rock, drone]
  moods: [meditative, hypnotic, spiritual]
  sound: bass-and-drum mantras with tambura and sacred chant
  kin: [Sleep, Earth, YOB, Acid King, Messa, Electric Wizard]
  beyond: [Grails]
  tracks: |
    State of Non-Return | 2012 | Advaitic Songs | 3 | hypnotic, heavy, spiritual | faith
    Gethsemane | 2012 | Advaitic Songs | 2 | meditative, spiritual | faith
    Meditation Is the Practice of Death | 2009 | God Is Good | 2 | meditative, hypnotic | faith
- name: YOB
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, stoner metal]
  moods: [heavy, spiritual, epic]
  sound: enormous, slow-breathing doom in search of enlightenment
  kin: [Neurosis, Pallbearer, Sleep, Elder, Om, SubRosa, Bell Witch]
  tracks: |
    Marrow | 2014 | Clearing the Path to Ascend | 2 | spiritual, epic, melancholic
    Our Raw Heart | 2018 | Our Raw Heart | 3 | hopeful, heavy | perseverance
    Quantum Mystic | 2005 | The Unreal Never Lived | 4 | heavy, hypnotic | faith
- name: Pallbearer
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, progressive metal]
  moods: [sad, heavy, epic]
  sound: clear, grieving vocals and slowly unfurling guitar harmonies
  kin: [Warning, Khemmis, YOB, Bell Witch, Windhand, Candlemass, SubRosa]
  tracks: |
    Foreigner | 2012 | Sorrow and Extinction | 3 | sad, heavy
    The Ghost I Used to Be | 2014 | Foundations of Burden | 3 | melancholic, epic
    I Saw the End | 2017 | Heartless | 3 | epic, melancholic | death
- name: Khemmis
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, heavy metal]
  moods: [melancholic, epic]
  sound: soaring heartache and Thin Lizzy harmonies at half speed
  kin: [Pallbearer, Candlemass, Elder, Visigoth, Baroness, Warning]
  beyond: [Spirit Adrift]
  tracks: |
    Isolation | 2018 | Desolation | 4 | anthemic, melancholic | loneliness
    Above the Water | 2016 | Hunted | 3 | epic, heavy
    Three Gates | 2016 | Hunted | 4 | heavy, energetic
- name: Windhand
  country: US
  language: en
  voice: female
  fame: 2
  genres: [metal, doom metal, stoner metal]
  moods: [heavy, hypnotic, eerie]
  sound: a ghostly alto floating in thick Virginia fog
  kin: [Acid King, Electric Wizard, Messa, SubRosa, Pallbearer, Sleep, Monolord]
  tracks: |
    Orchard | 2013 | Soma | 3 | heavy, eerie
    Two Urns | 2015 | Grief's Infernal Flower | 3 | heavy, hypnotic | death
    Grey Garden | 2018 | Eternal Return | 3 | dreamy, heavy
- name: Warning
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [metal, doom metal, epic doom metal, traditional doom metal]
  moods: [sad, heavy, lonely]
  sound: nakedly heartbroken confessions at a funeral pace
  kin: [Pallbearer, Bell Witch, My Dying Bride, Candlemass, YOB, Woods of Ypres]
  beyond: [40 Watt Sun]
  tracks: |
    Footprints | 2006 | Watching from a Distance | 2 | sad, heavy | heartbreak
    Watching from a Distance | 2006 | Watching from a Distance | 2 | sad, lonely | longing
    Bridges | 2006 | Watching from a Distance | 2 | lonely, heavy | loneliness
- name: Elder
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, stoner rock, progressive rock, psychedelic rock, heavy psych]
  moods: [psychedelic, epic, complex]
  sound: luminous ten-minute journeys where fuzz meets prog
  kin: [Baroness, Lowrider, YOB, Pallbearer, The Sword, Sleep]
  beyond: [King Buffalo]
  tracks: |
    Compendium | 2015 | Lore | 4 | complex, epic
    Sanctuary | 2017 | Reflections of a Floating World | 4 | epic, psychedelic
    Gemini | 2011 | Dead Roots Stirring | 4 | groovy, heavy
- name: Uncle Acid & the Deadbeats
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, doom metal, psychedelic rock, stoner rock, heavy psych, occult rock]
  moods: [eerie, psychedelic, groovy]
  sound: Beatles harmonies on a scratched seventies slasher reel
  kin: [Electric Wizard, Pentagram, Green Lung, Black Sabbath, Ghost, Windhand]
  beyond: [Kadavar]
  tracks: |
    I'll Cut You Down | 2011 | Blood Lust | 4 | groovy, eerie | crime
    Death's Door | 2011 | Blood Lust | 3 | heavy, groovy | death
    Waiting for Blood | 2015 | The Night Creeper | 3 | eerie, heavy | crime
- name: The Sword
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, stoner metal, heavy metal]
  moods: [heavy, groovy, epic]
  sound: galloping Austin riffs out of fantasy paperbacks
  kin: [Red Fang, High On Fire, Sleep, Clutch, Elder, Black Sabbath, Green Lung]
  tracks: |
    Freya | 2006 | Age of Winters | 4 | heavy, groovy | fantasy
    Tres Brujas | 2010 | Warp Riders | 4 | groovy, confident | fantasy
    Barael's Blade | 2006 | Age of Winters | 4 | heavy, epic | fantasy
- name: Red Fang
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, stoner metal, stoner rock, sludge metal]
  moods: [groovy, heavy]
  sound: beer-soaked Portland riffs with blunt, sticky hooks
  kin: [The Sword, Clutch, Torche, Mastodon, Melvins, Fu Manchu, Kvelertak]
  tracks: |
    Prehistoric Dog | 2009 | Red Fang | 4 | groovy, energetic
    Wires | 2011 | Murder the Mountains | 4 | groovy, heavy
    Blood Like Cream | 2013 | Whales and Leeches | 4 | anthemic, energetic
- name: Truckfighters
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [rock, stoner rock, desert rock]
  moods: [groovy, energetic]
  sound: bounding Swedish fuzz for an imaginary desert highway
  kin: [Lowrider, Kyuss, Fu Manchu, Red Fang, Elder, Monster Magnet]
  beyond: [Dozer]
  tracks: |
    Desert Cruiser | 2005 | Gravity X | 4 | groovy, energetic | road
    Monte Gargano | 2009 | Mania | 4 | energetic, heavy
    Mind Control | 2014 | Universe | 4 | groovy, heavy
- name: Acid King
  country: US
  language: en
  voice: female
  fame: 1
  genres: [metal, stoner metal, doom metal]
  moods: [hypnotic, heavy]
  sound: Lori S.'s drawn-out wail over idling-motorcycle fuzz
  kin: [Windhand, Electric Wizard, Sleep, Om, Kyuss, Melvins, Monolord]
  tracks: |
    Electric Machine | 1999 | Busse Woods | 3 | hypnotic, heavy
    Silent Circle | 1999 | Busse Woods | 3 | heavy, psychedelic
    2 Wheel Nation | 2005 | III | 3 | heavy, groovy | road
- name: Messa
  country: IT
  language: en
  voice: female
  fame: 1
  genres: [metal, doom metal, dark jazz]
  moods: [nocturnal, heavy, passionate]
  sound: scarlet doom with Rhodes piano, oud and a torch singer
  kin: [Windhand, SubRosa, Om, The Gathering, Pallbearer, Chelsea Wolfe, Acid King]
  tracks: |
    Leah | 2018 | Feast for Water | 3 | nocturnal, heavy
    Pilgrim | 2022 | Close | 3 | hypnotic, epic
    Rubedo | 2022 | Close | 3 | passionate, heavy
- name: Green Lung
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, stoner metal, doom metal, occult rock]
  moods: [groovy, anthemic, eerie]
  sound: English folk horror with Hammond organ and Brian May leads
  kin: [Uncle Acid & the Deadbeats, Black Sabbath, Ghost, Pagan Altar, The Sword, Pentagram, Deep Purple]
  tracks: |
    Let the Devil In | 2019 | Woodland Rites | 4 | anthemic, groovy | halloween
    Woodland Rites | 2019 | Woodland Rites | 4 | groovy, heavy | nature
    Maxine (Witch Queen) | 2023 | This Heathen Land | 4 | playful, energetic | halloween
- name: Lowrider
  country: SE
  language: en
  voice: male
  fame: 1
  genres: [rock, stoner rock, desert rock]
  moods: [groovy, heavy, warm]
  sound: warm, rolling fuzz from two albums twenty years apart
  kin: [Kyuss, Truckfighters, Fu Manchu, Elder, Monster Magnet]
  beyond: [Dozer, Greenleaf]
  tracks: |
    Caravan | 2000 | Ode to Io | 4 | groovy, heavy
    Red River | 2020 | Refractions | 4 | heavy, groovy
    Ode to Ganymede | 2020 | Refractions | 3 | psychedelic, heavy
- name: Melvins
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, sludge metal, grunge, noise rock]
  moods: [heavy, quirky]
  sound: tar-slow riffs, colossal drums and a prankster's contrariness
  kin: [Eyehategod, Torche, Earth, Red Fang, Helmet, Neurosis, Boris]
  tracks: |
    Honey Bucket | 1993 | Houdini | 5 | heavy, aggressive
    Hooch | 1993 | Houdini | 3 | heavy, groovy
    A History of Bad Men | 2006 | (A) Senile Animal | 3 | heavy, dark
- name: Eyehategod
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, sludge metal, doom metal]
  moods: [raw, heavy, angry]
  sound: feedback, misery and rancid New Orleans blues
  kin: [Crowbar, Acid Bath, Thou, Melvins, Down, Black Flag]
  beyond: [Weedeater]
  tracks: |
    Dixie Whiskey | 1996 | Dopesick | 4 | groovy, raw | drinking | explicit
    Blank | 1993 | Take as Needed for Pain | 4 | heavy, noisy | | explicit
    Take as Needed for Pain | 1993 | Take as Needed for Pain | 4 | heavy, raw | addiction | explicit
- name: Crowbar
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, sludge metal, doom metal, southern metal]
  moods: [heavy, sad]
  sound: a hoarse, wounded bellow hauling ten-ton riffs
  kin: [Down, Eyehategod, Acid Bath, Pantera, Type O Negative, Thou, Melvins]
  tracks: |
    Planets Collide | 1998 | Odd Fellows Rest | 3 | sad, heavy
    All I Had (I Gave) | 1993 | Crowbar | 4 | heavy, angry | perseverance
    The Lasting Dose | 2001 | Sonic Excess in Its Purest Form | 3 | melancholic, heavy | addiction
- name: Down
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, sludge metal, southern metal, stoner metal]
  moods: [groovy, heavy]
  sound: bayou Sabbath worship from a New Orleans supergroup
  kin: [Crowbar, Pantera, Eyehategod, Acid Bath, Black Label Society, Clutch, Corrosion of Conformity]
  tracks: |
    Stone the Crow | 1995 | NOLA | 3 | groovy, melancholic
    Bury Me in Smoke | 1995 | NOLA | 4 | heavy, groovy | death
    Ghosts Along the Mississippi | 2002 | Down II: A Bustle in Your Hedgerow | 4 | groovy, heavy | addiction
- name: Acid Bath
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, sludge metal, doom metal]
  moods: [dark, heavy, eerie]
  sound: morbid swamp poetry crooned and then shrieked
  kin: [Eyehategod, Crowbar, Down, Thou, Type O Negative, Melvins, Alice In Chains]
  tracks: |
    Scream of the Butterfly | 1994 | When the Kite String Pops | 2 | dark, melancholic | death | explicit
    The Blue | 1994 | When the Kite String Pops | 4 | heavy, groovy | | explicit
    Dead Girl | 1996 | Paegan Terrorism Tactics | 2 | dark, sparse | death | explicit
- name: Mastodon
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, progressive metal, sludge metal, stoner metal]
  moods: [heavy, complex, epic]
  sound: tumbling drums and twangy riffs hunting whales and astral planes
  kin: [Baroness, Gojira, High On Fire, Kylesa, Red Fang, Neurosis, The Ocean]
  tracks: |
    Blood and Thunder | 2004 | Leviathan | 5 | aggressive, epic | sea
    Oblivion | 2009 | Crack the Skye | 4 | psychedelic, epic | space
    The Motherload | 2014 | Once More 'Round the Sun | 4 | anthemic, energetic
    Curl of the Burl | 2011 | The Hunter | 4 | groovy, heavy
    The Sparrow | 2011 | The Hunter | 2 | melancholic, dreamy | grief | deep
- name: Baroness
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, sludge metal, progressive metal, stoner rock]
  moods: [anthemic, heavy, passionate]
  sound: colour-coded albums of bellowed harmonies and entwined guitars
  kin: [Mastodon, Kylesa, Torche, Elder, Red Fang, Kvelertak, The Sword]
  tracks: |
    Take My Bones Away | 2012 | Yellow & Green | 4 | anthemic, heavy
    Shock Me | 2015 | Purple | 4 | anthemic, passionate
    Isak | 2007 | Red Album | 4 | heavy, groovy
- name: Kylesa
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [metal, sludge metal, stoner metal, psychedelic rock]
  moods: [heavy, psychedelic]
  sound: two drummers and traded shouts in a Savannah heat haze
  kin: [Baroness, Mastodon, Torche, High On Fire, Melvins, SubRosa]
  beyond: [Black Tusk]
  tracks: |
    Don't Look Back | 2010 | Spiral Shadow | 4 | anthemic, uplifting | perseverance
    Scapegoat | 2009 | Static Tensions | 5 | aggressive, heavy
    Tired Climb | 2010 | Spiral Shadow | 4 | heavy, psychedelic
- name: Torche
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, stoner metal, sludge metal, alternative rock]
  moods: [uplifting, heavy]
  sound: sunny pop harmonies strapped to bomb-string sludge
  kin: [Baroness, Melvins, Red Fang, Kylesa, Jesu, Helmet]
  beyond: [Floor]
  tracks: |
    Kicking | 2012 | Harmonicraft | 4 | uplifting, energetic
    Healer | 2008 | Meanderthal | 4 | energetic, anthemic
    Admission | 2019 | Admission | 4 | dreamy, heavy
- name: Thou
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, sludge metal, doom metal]
  moods: [heavy, dark, angry]
  sound: rasped anarchist philosophy over grunge-haunted Baton Rouge sludge
  kin: [Eyehategod, Amenra, Neurosis, Bell Witch, Acid Bath, Crowbar]
  beyond: [The Body]
  tracks: |
    Free Will | 2014 | Heathen | 3 | heavy, epic
    Into the Marshlands | 2014 | Heathen | 3 | heavy, dark | nature
    The Changeling Prince | 2018 | Magus | 3 | heavy, melancholic | identity
- name: Neurosis
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, post-metal, sludge metal, atmospheric sludge metal]
  moods: [heavy, dark, hypnotic]
  sound: apocalyptic, drum-driven rituals that rise and collapse like weather
  kin: [ISIS, Cult of Luna, Amenra, YOB, Swans, Godflesh, Thou]
  tracks: |
    Locust Star | 1996 | Through Silver in Blood | 4 | heavy, tense
    Through Silver in Blood | 1996 | Through Silver in Blood | 4 | hypnotic, dark
    Stones from the Sky | 2001 | A Sun That Never Sets | 3 | epic, hypnotic
- name: ISIS
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, post-metal, sludge metal, atmospheric sludge metal]
  moods: [atmospheric, heavy, hypnotic]
  sound: patient, oceanic builds from clean ripples to crushing waves
  kin: [Neurosis, Cult of Luna, Pelican, Russian Circles, The Ocean, Jesu, Amenra]
  tracks: |
    So Did We | 2004 | Panopticon | 4 | atmospheric, heavy
    In Fiction | 2004 | Panopticon | 3 | hypnotic, epic
    Weight | 2002 | Oceanic | 2 | hypnotic, meditative | | voice female
- name: Cult of Luna
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, post-metal, sludge metal, atmospheric sludge metal]
  moods: [heavy, cinematic, dark]
  sound: slow northern crescendos with cold synthesizers and a hoarse roar
  kin: [ISIS, Neurosis, Amenra, The Ocean, Russian Circles, Pelican, Sólstafir]
  tracks: |
    Finland | 2006 | Somewhere Along the Highway | 3 | epic, melancholic
    I: The Weapon | 2013 | Vertikal | 4 | heavy, cinematic
    Cygnus | 2016 | Mariner | 4 | epic, heavy | space | with Julie Christmas; voice mixed
- name: Amenra
  country: BE
  language: en
  voice: male
  fame: 2
  genres: [metal, post-metal, sludge metal, doom metal, atmospheric sludge metal]
  moods: [dark, heavy, spiritual]
  sound: Flemish rites of pain, from whispers to flayed screams
  kin: [Neurosis, Cult of Luna, ISIS, Thou, Bell Witch, envy]
  beyond: [Oathbreaker]
  tracks: |
    A Solitary Reign | 2017 | Mass VI | 3 | sad, heavy | grief
    Razoreater | 2008 | Mass IIII | 4 | heavy, dark
    De Evenmens | 2021 | De Doorn | 3 | heavy, passionate | | language nl
- name: Pelican
  country: US
  voice: none
  fame: 2
  genres: [metal, post-metal, post-rock, atmospheric sludge metal]
  moods: [heavy, atmospheric, hopeful]
  sound: wordless, wide-open Midwestern riffs with a warm glow
  kin: [Russian Circles, ISIS, Cloudkicker, Jesu, Cult of Luna, Earth, Torche]
  tracks: |
    Last Day of Winter | 2005 | The Fire in Our Throats Will Beckon the Thaw | 3 | epic, atmospheric
    Drought | 2003 | Australasia | 4 | heavy, hypnotic
    Ephemeral | 2009 | What We All Come to Need | 4 | heavy, groovy
- name: The Ocean
  aliases: [The Ocean Collective]
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [metal, post-metal, progressive metal, atmospheric sludge metal]
  moods: [epic, heavy, complex]
  sound: concept albums that descend through sea depths and geological time
  kin: [Cult of Luna, ISIS, Mastodon, Gojira, TOOL, Katatonia, Leprous]
  tracks: |
    Permian: The Great Dying | 2018 | Phanerozoic I: Palaeozoic | 4 | epic, heavy | nature
    Triassic | 2020 | | 4 | hypnotic, heavy | nature
    Firmament | 2010 | Heliocentric | 4 | epic, atmospheric | space
- name: Sunn O)))
  country: US
  voice: none
  fame: 2
  genres: [metal, drone metal, dark ambient, experimental]
  moods: [dark, hypnotic, heavy]
  sound: robed, drumless chords held until the room shakes
  kin: [Earth, Bell Witch, Melvins, Om, Sleep, Boris]
  beyond: [Khanate]
  tracks: |
    Alice | 2009 | Monoliths & Dimensions | 1 | atmospheric, meditative
    Aghartha | 2009 | Monoliths & Dimensions | 2 | dark, eerie | | vocal; voice male
    It Took the Night to Believe | 2005 | Black One | 2 | eerie, noisy | | vocal; voice male
- name: Earth
  country: US
  voice: none
  fame: 2
  genres: [metal, drone metal, post-rock]
  moods: [hypnotic, meditative, sparse]
  sound: glacial drones that dried into ghost-town twang
  kin: [Sunn O))), Om, Melvins, Pelican, Sleep, Boris]
  beyond: [Grails]
  tracks: |
    The Bees Made Honey in the Lion's Skull | 2008 | The Bees Made Honey in the Lion's Skull | 2 | meditative, warm
    Old Black | 2011 | Angels of Darkness, Demons of Light I | 2 | sparse, dark
    Seven Angels | 1993 | Earth 2 | 2 | heavy, hypnotic
- name: Jesu
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, post-metal, shoegaze, drone metal]
  moods: [melancholic, dreamy, heavy]
  sound: Justin Broadrick's weary lullabies under slabs of distortion
  kin: [Godflesh, ISIS, Pelican, Alcest, Lantlôs, Torche, Have A Nice Life]
  tracks: |
    Silver | 2006 | Silver | 3 | bittersweet, dreamy
    Conqueror | 2007 | Conqueror | 2 | dreamy, heavy
    Tired of Me | 2004 | Jesu | 2 | sad, heavy | loneliness
- name: SubRosa
  country: US
  language: en
  voice: female
  fame: 1
  genres: [metal, doom metal, sludge metal, post-metal]
  moods: [melancholic, heavy, epic]
  sound: two electric violins keening over Salt Lake City sludge
  kin: [Windhand, YOB, Messa, Neurosis, Pallbearer, Kylesa, Chelsea Wolfe]
  tracks: |
    The Usher | 2013 | More Constant Than the Gods | 3 | epic, melancholic | death
    Despair Is a Siren | 2016 | For This We Fought the Battle of Ages | 3 | epic, heavy | freedom
    Borrowed Time, Borrowed Eyes | 2011 | No Help for the Mighty Ones | 3 | heavy, dark
- name: Sólstafir
  country: IS
  language: is
  voice: male
  fame: 2
  genres: [metal, post-metal, post-rock]
  moods: [melancholic, atmospheric, passionate]
  sound: windblown Icelandic cowboy rock with a cracked howl
  kin: [Alcest, Primordial, Agalloch, Cult of Luna, Katatonia, Enslaved, Sigur Rós]
  tracks: |
    Fjara | 2011 | Svartir Sandar | 3 | melancholic, epic
    Ótta | 2014 | Ótta | 3 | atmospheric, hypnotic | night
    Lágnætti | 2014 | Ótta | 3 | melancholic, passionate | night
- name: Bell Witch
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, funeral doom]
  moods: [sad, heavy, meditative]
  sound: bass-and-drum requiems that move as slowly as grief
  kin: [Warning, Pallbearer, Thou, YOB, Sunn O))), Amenra]
  beyond: [Ahab]
  tracks: |
    Mirror Reaper | 2017 | Mirror Reaper | 2 | sad, meditative, heavy | grief, death
    Rows (Of Endless Waves) | 2012 | Longing | 2 | sad, heavy | sea, death
- name: Boris
  country: JP
  language: ja
  voice: mixed
  fame: 3
  genres: [metal, drone metal, stoner metal, noise rock]
  moods: [heavy, noisy]
  sound: amplifier worship that swings from glacial drone to blown-out rock
  kin: [Melvins, Sunn O))), Earth, Sleep, Jesu, Torche]
  tracks: |
    Farewell | 2005 | Pink | 2 | heavy,dreamy
    Pink | 2005 | Pink | 5 | noisy,energetic
    Huge | 1998 | Amplifier Worship | 2 | heavy,dark
- name: Corrosion of Conformity
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, stoner metal, southern metal, sludge metal]
  moods: [heavy, groovy]
  sound: swampy Sabbath boogie from former hardcore punks
  kin: [Down, Clutch, Crowbar, Black Label Society, Kyuss, Black Sabbath, Trouble]
  tracks: |
    Albatross | 1994 | Deliverance | 3 | heavy
    Clean My Wounds | 1994 | Deliverance | 4 | groovy
    Vote with a Bullet | 1991 | Blind | 4 | angry | protest
- name: Monolord
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, stoner metal]
  moods: [heavy, hypnotic]
  sound: glacial fuzz with far-off, watery vocals
  kin: [Electric Wizard, Windhand, Sleep, Acid King, YOB, Pallbearer, Elder]
  tracks: |
    Empress Rising | 2014 | Empress Rising | 3 | hypnotic, heavy
    Rust | 2017 | Rust | 3 | heavy
    The Last Leaf | 2019 | No Comfort | 3 | melancholic
