- name: Brian Eno
  aliases: [Eno]
  country: GB
  voice: none
  fame: 4
  genres: [ambient, electronic, experimental]
  moods: [calm, atmospheric, meditative]
  instruments: [synthesizer, piano]
  sound: slow, self-generating soundscapes that tint a room like light
  kin: [Harold Budd, Hiroshi Yoshimura, Stars of the Lid, Jon Hassell, Laraaji, William Basinski, Steve Roach, Cluster]
  tracks: |
    An Ending (Ascent) | 1983 | Apollo: Atmospheres and Soundtracks | 1 | ethereal, calm | space
    1/1 | 1978 | Ambient 1: Music for Airports | 1 | calm, sparse
    By This River | 1977 | Before and After Science | 1 | melancholic, tender | nature | vocal; voice male; language en
    The Big Ship | 1975 | Another Green World | 2 | uplifting, warm
    Deep Blue Day | 1983 | Apollo: Atmospheres and Soundtracks | 1 | dreamy, warm | space | from Trainspotting
    Needles in the Camel's Eye | 1974 | Here Come the Warm Jets | 4 | energetic, noisy | | vocal; voice male; language en; genre glam rock
    Discreet Music | 1975 | Discreet Music | 1 | meditative, calm
    Becalmed | 1975 | Another Green World | 1 | melancholic, calm | | deep
    Lantern Marsh | 1982 | Ambient 4: On Land | 1 | eerie, atmospheric | | deep
- name: Harold Budd
  country: US
  voice: none
  fame: 3
  genres: [ambient, minimalism, modern classical]
  moods: [dreamy, calm, sparse]
  instruments: [piano]
  sound: soft-pedalled piano dissolving into long reverb
  kin: [Brian Eno, Hiroshi Yoshimura, Goldmund, Erik Satie, Laraaji, Gigi Masin, Cocteau Twins]
  tracks: |
    First Light | 1980 | Ambient 2: The Plateaux of Mirror | 1 | calm, dreamy | | with Brian Eno
    The Pearl | 1984 | The Pearl | 1 | ethereal, sparse | | with Brian Eno
    Bismillahi 'Rrahman 'Rrahim | 1978 | The Pavilion of Dreams | 1 | lush, meditative
- name: Stars of the Lid
  country: US
  voice: none
  fame: 3
  genres: [ambient, drone, modern classical]
  moods: [calm, meditative, melancholic]
  instruments: [strings]
  sound: vast, slow swells of guitar drone and strings
  kin: [A Winged Victory for the Sullen, Kyle Bobby Dunn, William Basinski, Brian Eno, Eluvium, Celer, Tim Hecker]
  tracks: |
    Requiem for Dying Mothers, Pt. 2 | 2001 | The Tired Sounds of Stars of the Lid | 1 | melancholic, meditative
    Articulate Silences, Pt. 1 | 2007 | And Their Refinement of the Decline | 1 | calm, warm
    Don't Bother They're Here | 2007 | And Their Refinement of the Decline | 1 | calm, ethereal
- name: William Basinski
  country: US
  voice: none
  fame: 3
  genres: [ambient, drone, minimalism]
  moods: [melancholic, hypnotic]
  sound: old tape loops crumbling as they repeat
  kin: [The Caretaker, Stars of the Lid, Celer, Tim Hecker, Gavin Bryars, Brian Eno, Kyle Bobby Dunn]
  tracks: |
    dlp 1.1 | 2002 | The Disintegration Loops | 1 | melancholic, hypnotic
    Melancholia II | 2003 | Melancholia | 1 | sad, lonely
    Cascade | 2015 | Cascade | 1 | dreamy, hypnotic
- name: Tim Hecker
  country: CA
  voice: none
  fame: 3
  genres: [ambient, drone, experimental, electroacoustic]
  moods: [noisy, atmospheric, dark]
  instruments: [organ, synthesizer]
  sound: church organs and pianos buried in blizzards of static
  kin: [Rafael Anton Irisarri, William Basinski, Loscil, Stars of the Lid, Kali Malone, Oneohtrix Point Never, Fennesz]
  tracks: |
    The Piano Drop | 2011 | Ravedeath, 1972 | 2 | noisy, ethereal
    Virginal II | 2013 | Virgins | 3 | tense, hypnotic
    Chimeras | 2006 | Harmony in Ultraviolet | 2 | dark, hypnotic
- name: Hiroshi Yoshimura
  aliases: [吉村弘]
  country: JP
  voice: none
  fame: 3
  genres: [ambient, new age, minimalism, kankyō ongaku]
  moods: [calm, warm, sparse]
  instruments: [synthesizer]
  sound: dewdrop electric piano designed for quiet Japanese interiors
  kin: [Satoshi Ashikawa, Takashi Kokubo, Green-House, Brian Eno, Midori Takada, Harold Budd, Emily A. Sprague]
  tracks: |
    Blink | 1982 | Music for Nine Post Cards | 1 | calm, tender
    Creek | 1986 | Green | 2 | hypnotic, calm | nature
    Green | 1986 | Green | 1 | calm, warm | nature
    Time After Time | 1986 | Surround | 1 | meditative, calm
- name: A Winged Victory for the Sullen
  country: US
  voice: none
  fame: 2
  genres: [ambient, modern classical, drone]
  moods: [melancholic, calm]
  instruments: [piano, strings]
  sound: grand piano chords suspended in a haze of strings
  kin: [Stars of the Lid, Dustin O'Halloran, Jóhann Jóhannsson, Max Richter, Eluvium, Hammock, Ólafur Arnalds]
  tracks: |
    Steep Hills of Vicodin Tears | 2011 | A Winged Victory for the Sullen | 1 | melancholic, lush
    We Played Some Open Chords and Rejoiced, for the Earth Had Circled the Sun Yet Another Year | 2011 | A Winged Victory for the Sullen | 1 | calm, reflective
    Atomos VII | 2014 | Atomos | 1 | cinematic, melancholic
- name: Hammock
  country: US
  voice: none
  fame: 2
  genres: [ambient, post-rock, shoegaze]
  moods: [ethereal, bittersweet]
  instruments: [electric guitar, strings]
  sound: billowing guitar clouds that console like hymns
  kin: [Helios, Eluvium, Stars of the Lid, A Winged Victory for the Sullen, Sigur Rós, Marconi Union, Julianna Barwick]
  tracks: |
    Turn Away and Return | 2013 | Oblivion Hymns | 1 | ethereal, sad
    Breathturn | 2010 | Chasing After Shadows... Living with the Ghosts | 2 | hopeful, ethereal
    Mono No Aware | 2008 | Maybe They Will Sing for Us Tomorrow | 1 | calm, bittersweet
- name: Loscil
  country: CA
  voice: none
  fame: 2
  genres: [ambient, electronic, ambient dub]
  moods: [hypnotic, atmospheric]
  instruments: [synthesizer]
  sound: submerged pulses under grey Pacific drizzle
  kin: [Biosphere, GAS, Rafael Anton Irisarri, Marconi Union, Tim Hecker, Stars of the Lid, KMRU]
  tracks: |
    Endless Falls | 2010 | Endless Falls | 1 | melancholic, calm | rain
    Estuarine | 2010 | Endless Falls | 2 | hypnotic, calm
    Rorschach | 2006 | Plume | 2 | hypnotic, warm
- name: Biosphere
  country: "NO"
  voice: none
  fame: 3
  genres: [ambient, electronic, ambient techno]
  moods: [atmospheric, hypnotic]
  instruments: [synthesizer]
  sound: arctic loops, creaking ice and far-off voices
  kin: [Loscil, GAS, Brian Eno, Steve Roach, Lustmord, Susumu Yokota, Global Communication]
  tracks: |
    Poa Alpina | 1997 | Substrata | 1 | calm, atmospheric
    Kobresia | 1997 | Substrata | 1 | melancholic, hypnotic
    Novelty Waves | 1994 | Patashnik | 4 | hypnotic, dark
- name: GAS
  country: DE
  voice: none
  fame: 2
  genres: [ambient, ambient techno, drone, dub techno]
  moods: [hypnotic, atmospheric]
  sound: a distant kick drum in a forest of blurred orchestras
  kin: [Loscil, Biosphere, Tim Hecker, William Basinski, Rafael Anton Irisarri, The Field, Stars of the Lid]
  tracks: |
    Pop 1 | 2000 | Pop | 1 | lush, hypnotic
    Pop 4 | 2000 | Pop | 2 | hypnotic, warm
    Königsforst 1 | 1999 | Königsforst | 2 | dark, hypnotic
- name: Steve Roach
  country: US
  voice: none
  fame: 2
  genres: [ambient, space ambient, new age, tribal ambient, berlin school]
  moods: [meditative, atmospheric]
  instruments: [synthesizer]
  sound: slow-breathing synthesizer chords as wide as the desert
  kin: [Robert Rich, Michael Stearns, Brian Eno, Liquid Mind, Biosphere, Lustmord, Iasos]
  tracks: |
    Structures from Silence | 1984 | Structures from Silence | 1 | meditative, calm
    Reflections in Suspension | 1984 | Structures from Silence | 1 | dreamy, hypnotic
    Towards the Dream | 1988 | Dreamtime Return | 3 | hypnotic, atmospheric
- name: Robert Rich
  country: US
  voice: none
  fame: 2
  genres: [ambient, drone, new age, space ambient, tribal ambient, fourth world]
  moods: [meditative, atmospheric]
  instruments: [synthesizer, flute]
  sound: humid drones and flutes from all-night sleep concerts
  kin: [Steve Roach, Lustmord, Michael Stearns, Jon Hassell, Brian Eno, Biosphere, Éliane Radigue]
  tracks: |
    Mbira | 1989 | Rainforest | 2 | hypnotic, meditative
    The Forest Dreams of Bach | 1989 | Rainforest | 1 | dreamy, calm
    Somnium, Pt. 1 | 2001 | Somnium | 1 | meditative, atmospheric
- name: Eluvium
  country: US
  voice: none
  fame: 2
  genres: [ambient, modern classical, drone]
  moods: [bittersweet, lush]
  instruments: [piano]
  sound: glowing loops and plain piano swelling toward awe
  kin: [Stars of the Lid, Hammock, Helios, A Winged Victory for the Sullen, Max Richter, William Basinski, Goldmund]
  tracks: |
    Radio Ballet | 2007 | Copia | 2 | bittersweet, hopeful
    Prelude for Time Feelers | 2007 | Copia | 2 | tender, hopeful
    New Animals from the Air | 2005 | Talk Amongst the Trees | 1 | warm, hypnotic
- name: Julianna Barwick
  country: US
  voice: female
  fame: 2
  genres: [ambient, new age, choral]
  moods: [ethereal, spiritual]
  instruments: [choir]
  sound: one wordless voice looped into a cathedral choir
  kin: [Mary Lattimore, Ana Roxanne, Grouper, Enya, Hammock, Emily A. Sprague, Hildegard von Bingen]
  tracks: |
    The Magic Place | 2011 | The Magic Place | 1 | ethereal, calm
    One Half | 2013 | Nepenthe | 1 | ethereal, hopeful
    Inspirit | 2020 | Healing Is a Miracle | 1 | spiritual, ethereal
- name: Mary Lattimore
  country: US
  voice: none
  fame: 2
  genres: [ambient, modern classical, experimental]
  moods: [dreamy, nostalgic]
  instruments: [harp]
  sound: harp figures spiralling through a loop pedal
  kin: [Julianna Barwick, Emily A. Sprague, Ana Roxanne, Green-House, Nala Sinephro, Harold Budd, William Tyler]
  tracks: |
    It Feels Like Floating | 2018 | Hundreds of Days | 1 | dreamy, ethereal
    Hello from the Edge of the Earth | 2018 | Hundreds of Days | 1 | tender, nostalgic
    Silver Ladders | 2020 | Silver Ladders | 1 | dreamy, reflective
- name: The Caretaker
  aliases: [Leyland Kirby]
  country: GB
  voice: none
  fame: 3
  genres: [ambient, dark ambient, experimental, hauntology, sound collage]
  moods: [eerie, nostalgic]
  sound: ballroom 78s decaying like a failing memory
  kin: [William Basinski, Al Bowlly, Tim Hecker, Gavin Bryars, Angelo Badalamenti, Akira Yamaoka, Lustmord]
  tracks: |
    It's just a burning memory | 2016 | Everywhere at the End of Time | 1 | nostalgic, eerie
    All you are going to want to do is get back there | 2011 | An Empty Bliss Beyond This World | 1 | nostalgic, dreamy
    Libet's delay | 2011 | An Empty Bliss Beyond This World | 1 | bittersweet, eerie
- name: Lustmord
  country: GB
  voice: none
  fame: 2
  genres: [ambient, dark ambient, drone]
  moods: [dark, eerie]
  sound: subterranean rumbles recorded in crypts and caverns
  kin: [Robert Rich, Steve Roach, Biosphere, Akira Yamaoka, Sunn O))), Tim Hecker, Bohren & der Club of Gore]
  tracks: |
    Heresy, Pt. I | 1990 | Heresy | 1 | dark, eerie
    Black Star | 2000 | Purifying Fire | 1 | dark, tense
    Aldebaran of the Hyades | 1994 | The Place Where the Black Stars Hang | 1 | dark, atmospheric | space
- name: Helios
  country: US
  voice: none
  fame: 2
  genres: [ambient, electronic, downtempo]
  moods: [warm, calm]
  instruments: [acoustic guitar, piano]
  sound: soft guitars and pattering beats in morning light
  kin: [Goldmund, Hammock, Eluvium, Tycho, Marconi Union, Ólafur Arnalds, Loscil]
  tracks: |
    Bless This Morning Year | 2006 | Eingya | 2 | warm, hopeful
    Halving the Compass | 2006 | Eingya | 2 | calm, nostalgic
    Nothing It Can | 2012 | Moiety | 1 | tender, hopeful
- name: Celer
  country: US
  voice: none
  fame: 1
  genres: [ambient, drone]
  moods: [nostalgic, calm]
  sound: faded orchestral loops like half-remembered journeys
  kin: [William Basinski, Chihei Hatakeyama, Kyle Bobby Dunn, Stars of the Lid, KMRU, Rafael Anton Irisarri, GAS]
  tracks: |
    Rains Lit by Neon | 2019 | Xièxie | 1 | dreamy, nocturnal
    For the Entirety | 2019 | Xièxie | 1 | nostalgic, hypnotic
- name: Chihei Hatakeyama
  country: JP
  voice: none
  fame: 1
  genres: [ambient, drone]
  moods: [calm, dreamy]
  instruments: [electric guitar]
  sound: guitar tones stretched into warm, motionless mist
  kin: [Celer, Kyle Bobby Dunn, Stars of the Lid, Hiroshi Yoshimura, KMRU, Emily A. Sprague, Loscil]
  tracks: |
    Bonfire on the Field | 2006 | Minima Moralia | 1 | calm, warm
    Starlight Reflecting on the Surface of the River | 2006 | Minima Moralia | 1 | dreamy, calm
- name: Satoshi Ashikawa
  country: JP
  voice: none
  fame: 1
  genres: [ambient, minimalism, new age, kankyō ongaku]
  moods: [sparse, calm]
  instruments: [harp, piano]
  sound: harp and piano notes placed like stones in a garden
  kin: [Hiroshi Yoshimura, Midori Takada, Takashi Kokubo, Harold Budd, Erik Satie, Brian Eno, Joanna Brouk]
  tracks: |
    Still Space | 1982 | Still Way | 1 | sparse, calm
    Still Park - Ensemble | 1982 | Still Way | 1 | meditative, sparse
    Image Under the Tree | 1982 | Still Way | 1 | calm, reflective
- name: Takashi Kokubo
  country: JP
  voice: none
  fame: 1
  genres: [ambient, new age, kankyō ongaku, field recordings]
  moods: [calm, dreamy]
  instruments: [synthesizer]
  sound: glassy chimes and birdsong for imaginary holidays
  kin: [Hiroshi Yoshimura, Satoshi Ashikawa, Green-House, Iasos, Kitaro, Gigi Masin, Midori Takada]
  tracks: |
    A Dream Sails Out to Sea (Scene 3) | 1987 | Get at the Wave | 1 | dreamy, calm | sea
    A Dream Sails Out to Sea (Scene 1) | 1987 | Get at the Wave | 1 | calm, ethereal | sea
- name: Midori Takada
  country: JP
  voice: none
  fame: 2
  genres: [ambient, minimalism, experimental, tribal ambient, fourth world, kankyō ongaku]
  moods: [hypnotic, meditative]
  instruments: [percussion]
  sound: marimbas, bells and blown bottles in ritual patterns
  kin: [Steve Reich, Satoshi Ashikawa, Hiroshi Yoshimura, Jon Hassell, Terry Riley, Susumu Yokota, Laraaji]
  tracks: |
    Mr. Henri Rousseau's Dream | 1983 | Through the Looking Glass | 1 | dreamy, meditative
    Crossing | 1983 | Through the Looking Glass | 3 | hypnotic, complex
    Trompe-l'œil | 1983 | Through the Looking Glass | 1 | sparse, quirky
- name: Susumu Yokota
  country: JP
  voice: none
  fame: 2
  genres: [ambient, electronic, downtempo, ambient house]
  moods: [dreamy, hypnotic]
  sound: petal-light loops and borrowed classical fragments
  kin: [Hiroshi Yoshimura, Midori Takada, Gigi Masin, Biosphere, Brian Eno, Ryuichi Sakamoto]
  beyond: [Rei Harakami]
  tracks: |
    Saku | 1999 | Sakura | 1 | calm, dreamy
    Kodomotachi | 1999 | Sakura | 2 | nostalgic, hypnotic
    Hagoromo | 1999 | Sakura | 1 | hypnotic, ethereal
- name: Green-House
  country: US
  voice: none
  fame: 1
  genres: [ambient, new age, electronic]
  moods: [calm, warm]
  instruments: [synthesizer]
  sound: gentle synthesizer melodies for houseplants and their keepers
  kin: [Hiroshi Yoshimura, Mort Garson, Emily A. Sprague, Takashi Kokubo, Ana Roxanne, Mary Lattimore, Pauline Anna Strom]
  tracks: |
    Peperomia Seedling | 2020 | Six Songs for Invisible Gardens | 1 | calm, playful | nature
    Parlor Palm | 2020 | Six Songs for Invisible Gardens | 1 | calm, warm | nature
    Sunflower Dance | 2021 | Music for Living Spaces | 2 | playful, sunny | nature
- name: Emily A. Sprague
  country: US
  voice: none
  fame: 1
  genres: [ambient, electronic, drone]
  moods: [calm, meditative]
  instruments: [synthesizer]
  sound: modular synthesizer tones rippling like a pond
  kin: [Green-House, Ana Roxanne, Hiroshi Yoshimura, Mary Lattimore, Chihei Hatakeyama, Florist, KMRU]
  tracks: |
    Water Memory 1 | 2017 | Water Memory | 1 | calm, dreamy
    A Lake | 2017 | Water Memory | 1 | meditative, warm
    Star Gazing | 2020 | Hill, Flower, Fog | 1 | calm, tender
- name: Kali Malone
  country: US
  voice: none
  fame: 2
  genres: [drone, minimalism, ambient, electroacoustic]
  moods: [meditative, melancholic]
  instruments: [organ]
  sound: austere pipe organ canons in ancient tunings
  kin: [Sarah Davachi, Éliane Radigue, Tim Hecker, Stars of the Lid, Arvo Pärt, William Basinski, KMRU]
  tracks: |
    Spectacle of Ritual | 2019 | The Sacrificial Code | 1 | meditative, melancholic
    Sacrificial Code | 2019 | The Sacrificial Code | 1 | spiritual, hypnotic
    Living Torch I | 2022 | Living Torch | 1 | dark, meditative
- name: Sarah Davachi
  country: CA
  voice: none
  fame: 2
  genres: [drone, ambient, minimalism, electroacoustic]
  moods: [meditative, warm]
  instruments: [organ]
  sound: candle-flame drones on organs and Mellotron
  kin: [Kali Malone, Éliane Radigue, Stars of the Lid, Kyle Bobby Dunn, William Basinski, Ana Roxanne, Celer]
  tracks: |
    Stations II | 2020 | Cantus, Descant | 1 | meditative, spiritual
    Evensong | 2018 | Gave in Rest | 1 | ethereal, melancholic
    For Voice | 2017 | All My Circles Run | 1 | ethereal, eerie
- name: Éliane Radigue
  country: FR
  voice: none
  fame: 2
  genres: [drone, minimalism, experimental, electroacoustic]
  moods: [meditative, hypnotic]
  instruments: [synthesizer]
  sound: hour-long synthesizer tones that change imperceptibly
  kin: [Sarah Davachi, Kali Malone, Terry Riley, Joanna Brouk, Robert Rich, William Basinski]
  beyond: [Pauline Oliveros]
  tracks: |
    Kyema | | Trilogie de la Mort | 1 | meditative, hypnotic
    Kailasha | | Trilogie de la Mort | 1 | meditative, dark
    L'Île re-sonante | 2005 | L'Île re-sonante | 1 | ethereal, meditative
- name: KMRU
  country: KE
  voice: none
  fame: 1
  genres: [ambient, drone, experimental, field recordings, electroacoustic]
  moods: [atmospheric, meditative]
  sound: field recordings from Nairobi folded into slow drones
  kin: [Rafael Anton Irisarri, Loscil, Celer, Chihei Hatakeyama, Tim Hecker, Emily A. Sprague, Sarah Davachi]
  tracks: |
    Why Are You Here | 2020 | Peel | 1 | atmospheric, melancholic
    Well | 2020 | Peel | 1 | calm, meditative
    Peel | 2020 | Peel | 1 | hypnotic, atmospheric
- name: Ana Roxanne
  country: US
  language: en
  voice: female
  fame: 2
  genres: [ambient, new age, drone]
  moods: [ethereal, tender]
  instruments: [synthesizer]
  sound: devotional singing over water sounds and soft drones
  kin: [Julianna Barwick, Grouper, Emily A. Sprague, Mary Lattimore, Green-House, Sarah Davachi, Joanna Brouk]
  tracks: |
    Suite pour l'invisible | 2020 | Because of a Flower | 1 | ethereal, melancholic
    Camille | 2020 | Because of a Flower | 2 | dreamy, nocturnal
    It's a Rainy Day on the Cosmic Shore | 2019 | ~~~ | 1 | calm, dreamy | | instrumental
- name: Rafael Anton Irisarri
  country: US
  voice: none
  fame: 1
  genres: [ambient, drone, modern classical]
  moods: [melancholic, atmospheric]
  sound: towering, fogged drones with a melody drowning inside
  kin: [Tim Hecker, Loscil, William Basinski, KMRU, Stars of the Lid, GAS, Kyle Bobby Dunn]
  tracks: |
    Reprisal | 2015 | A Fragile Geography | 2 | melancholic, noisy
    Empire Systems | 2015 | A Fragile Geography | 2 | epic, noisy
    Waking Expectations | 2007 | Daydreaming | 1 | melancholic, sparse
- name: Gigi Masin
  country: IT
  voice: none
  fame: 2
  genres: [ambient, electronic, balearic]
  moods: [dreamy, warm]
  instruments: [piano, synthesizer]
  sound: lapping Venetian piano loops and sea-haze synths
  kin: [Harold Budd, Hiroshi Yoshimura, Suzanne Ciani, Susumu Yokota, Brian Eno, Takashi Kokubo, Jon Hassell]
  tracks: |
    Clouds | 1989 | Les Nouvelles Musiques de Chambre | 1 | dreamy, hypnotic
    Call Me | 1986 | Wind | 1 | tender, nocturnal | | vocal; voice male; language en
    Tears of Clown | 1986 | Wind | 1 | melancholic, calm
- name: Jon Hassell
  country: US
  voice: none
  fame: 2
  genres: [ambient, experimental, jazz, tribal ambient, fourth world]
  moods: [hypnotic, atmospheric]
  instruments: [trumpet]
  sound: breathy, harmonized trumpet from an imaginary tropics
  kin: [Brian Eno, Midori Takada, Don Cherry, Robert Rich, Terry Riley, Harold Budd, Miles Davis]
  tracks: |
    Chemistry | 1980 | Fourth World, Vol. 1: Possible Musics | 2 | hypnotic, atmospheric | | with Brian Eno
    Last Night the Moon Came | 2009 | Last Night the Moon Came Dropping Its Clothes in the Street | 1 | nocturnal, dreamy
    Dreaming | 2018 | Listening to Pictures | 1 | dreamy, lush
- name: Pauline Anna Strom
  country: US
  voice: none
  fame: 1
  genres: [ambient, new age, electronic]
  moods: [psychedelic, dreamy]
  instruments: [synthesizer]
  sound: glittering time-travel fantasies from a San Francisco apartment
  kin: [Suzanne Ciani, Iasos, Joanna Brouk, Michael Stearns, Mort Garson, Green-House, Laraaji]
  tracks: |
    Tropical Convergence | 2021 | Angel Tears in Sunlight | 2 | playful, hypnotic
    Marking Time | 2021 | Angel Tears in Sunlight | 1 | dreamy, hypnotic
    Morning Splendor | 1982 | Trans-Millenia Consort | 1 | calm, ethereal
- name: Ernest Hood
  country: US
  voice: none
  fame: 1
  genres: [ambient, new age, field recordings]
  moods: [nostalgic, warm]
  instruments: [synthesizer]
  sound: zithers, synths and the sounds of bygone summer streets
  kin: [Hiroshi Yoshimura, Mort Garson, Green-House, Laraaji, Joanna Brouk, Mary Lattimore, Takashi Kokubo]
  tracks: |
    Saturday Morning Doze | 1975 | Neighborhoods | 1 | nostalgic, warm
    At the Store | 1975 | Neighborhoods | 2 | nostalgic, playful
    August Haze | 1975 | Neighborhoods | 1 | dreamy, calm | summer
- name: Kyle Bobby Dunn
  country: CA
  voice: none
  fame: 1
  genres: [ambient, drone, minimalism]
  moods: [melancholic, calm]
  instruments: [electric guitar]
  sound: glacial guitar swells of wry, bottomless sadness
  kin: [Stars of the Lid, Celer, William Basinski, Chihei Hatakeyama, Sarah Davachi, Rafael Anton Irisarri, Eluvium]
  tracks: |
    Ouverture de Peter Hodge Transport | 2014 | Kyle Bobby Dunn and the Infinite Sadness | 1 | melancholic, calm
    Boring Foothills of Foot Fetishville | 2014 | Kyle Bobby Dunn and the Infinite Sadness | 1 | calm, meditative
- name: Mort Garson
  country: CA
  voice: none
  fame: 2
  genres: [electronic, space age pop, new age]
  moods: [playful, warm]
  instruments: [synthesizer]
  sound: whimsical Moog lullabies composed for houseplants
  kin: [Green-House, Suzanne Ciani, Hiroshi Yoshimura, Piero Umiliani, Ernest Hood, Pauline Anna Strom, ConcernedApe]
  tracks: |
    Plantasia | 1976 | Mother Earth's Plantasia | 2 | warm, uplifting | nature
    Symphony for a Spider Plant | 1976 | Mother Earth's Plantasia | 2 | playful, dreamy | nature
    Ode to an African Violet | 1976 | Mother Earth's Plantasia | 2 | mellow, quirky | nature
- name: Enya
  country: IE
  language: en
  voice: female
  fame: 5
  genres: [new age, celtic, pop]
  moods: [ethereal, calm, lush]
  instruments: [synthesizer, choir]
  sound: one voice layered hundreds of times into Celtic mist
  kin: [Loreena McKennitt, Clannad, Enigma, Vangelis, Julianna Barwick, Yanni, Kitaro]
  tracks: |
    Only Time | 2000 | A Day Without Rain | 1 | calm, ethereal | love
    Orinoco Flow | 1988 | Watermark | 3 | uplifting, dreamy | sea, travel
    Caribbean Blue | 1991 | Shepherd Moons | 2 | dreamy, lush
    May It Be | 2001 | | 1 | ethereal, hopeful | fantasy | from The Lord of the Rings
    Boadicea | 1987 | Enya | 1 | eerie, hypnotic
    Watermark | 1988 | Watermark | 1 | calm, tender | | instrumental
    Anywhere Is | 1995 | The Memory of Trees | 3 | uplifting, hopeful | travel
    Na Laetha Geal M'Óige | 1988 | Watermark | 1 | sad, nostalgic | growing up | deep; language ga
    Aldebaran | 1987 | Enya | 1 | ethereal, dreamy | space | deep; language ga
- name: Yanni
  country: GR
  voice: none
  fame: 3
  genres: [new age, classical crossover, easy listening]
  moods: [uplifting, romantic]
  instruments: [piano, orchestra]
  sound: sweeping keyboard anthems staged at ancient monuments
  kin: [Vangelis, Kitaro, Enya, The Piano Guys, George Winston, Yiruma, Kenny G]
  tracks: |
    Santorini | 1986 | Keys to Imagination | 4 | triumphant, uplifting
    Nostalgia | 1986 | Keys to Imagination | 3 | passionate, nostalgic
    One Man's Dream | 1993 | In My Time | 1 | tender, reflective
- name: Kitaro
  aliases: [喜多郎]
  country: JP
  voice: none
  fame: 3
  genres: [new age, electronic, ambient]
  moods: [calm, spiritual]
  instruments: [synthesizer]
  sound: gliding synthesizer melodies along the Silk Road
  kin: [Vangelis, Deuter, Yanni, Enya, Takashi Kokubo, Michael Stearns, R. Carlos Nakai]
  tracks: |
    Silk Road | 1980 | Silk Road | 1 | calm, dreamy | travel
    Caravansary | | | 2 | nostalgic, calm | travel
    Matsuri | 1990 | Kojiki | 4 | epic, triumphant
- name: George Winston
  country: US
  voice: none
  fame: 3
  genres: [new age, modern classical]
  moods: [calm, reflective]
  instruments: [piano]
  sound: plain, ringing rural piano that follows the seasons
  kin: [Yiruma, Michael Hedges, Ludovico Einaudi, Vince Guaraldi Trio, Keith Jarrett, Yanni, Suzanne Ciani]
  tracks: |
    Thanksgiving | 1982 | December | 1 | reflective, warm | autumn
    Variations on the Kanon by Pachelbel | 1982 | December | 2 | warm, uplifting | winter
    Colors/Dance | 1980 | Autumn | 2 | reflective, hopeful | autumn
- name: Loreena McKennitt
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [celtic, new age, folk]
  moods: [ethereal, spiritual]
  instruments: [harp]
  sound: soprano ballads travelling from Ireland to the Silk Road
  kin: [Enya, Clannad, Dead Can Dance, Enigma, Hildegard von Bingen, Deva Premal, Yanni, Kitaro]
  tracks: |
    The Mummers' Dance | 1997 | The Book of Secrets | 3 | hypnotic, ethereal | spring, nature
    Dante's Prayer | 1997 | The Book of Secrets | 1 | spiritual, tender | faith
    The Mystic's Dream | 1994 | The Mask and Mirror | 2 | hypnotic, spiritual | longing
- name: Enigma
  country: DE
  language: en
  voice: mixed
  fame: 4
  genres: [new age, electronic, downtempo]
  moods: [sensual, hypnotic]
  instruments: [synthesizer, choir]
  sound: monastic chant and breathy whispers over slow dance beats
  kin: [Enya, Vangelis, Loreena McKennitt, Kitaro, Yanni, Moby, Deuter, Deva Premal, Deep Forest]
  tracks: |
    Sadeness (Part I) | 1990 | MCMXC a.D. | 2 | sensual, hypnotic | desire, faith | language fr
    Return to Innocence | 1993 | The Cross of Changes | 3 | uplifting, spiritual | self-belief
    Mea Culpa | 1990 | MCMXC a.D. | 3 | dark, sensual | desire | language fr
    Beyond the Invisible | 1996 | Le Roi Est Mort, Vive Le Roi! | 2 | ethereal, epic
    Gravity of Love | 1999 | The Screen Behind the Mirror | 3 | epic, sensual | love
- name: Laraaji
  country: US
  voice: none
  fame: 2
  genres: [ambient, new age]
  moods: [meditative, uplifting]
  sound: shimmering electric zither radiating pure good cheer
  kin: [Iasos, Brian Eno, Harold Budd, Alice Coltrane, Joanna Brouk, Pauline Anna Strom, Terry Riley]
  tracks: |
    The Dance No. 1 | 1980 | Ambient 3: Day of Radiance | 3 | hypnotic, euphoric
    Meditation No. 1 | 1980 | Ambient 3: Day of Radiance | 1 | meditative, calm
    All of a Sudden | 1984 | Vision Songs, Vol. 1 | 2 | warm, spiritual | faith | vocal; voice male; language en
- name: Iasos
  country: US
  voice: none
  fame: 1
  genres: [new age, ambient, space ambient]
  moods: [ethereal, spiritual]
  instruments: [synthesizer, flute]
  sound: iridescent paradise music from the dawn of new age
  kin: [Laraaji, Michael Stearns, Pauline Anna Strom, Joanna Brouk, Deuter, Takashi Kokubo, Steve Roach]
  tracks: |
    The Angels of Comfort | 1978 | Angelic Music | 1 | ethereal, calm
    Formentera Sunset Clouds | 1975 | Inter-Dimensional Music | 1 | dreamy, warm
    Rainbow Canyon | 1975 | Inter-Dimensional Music | 2 | psychedelic, dreamy
- name: Joanna Brouk
  country: US
  voice: none
  fame: 1
  genres: [new age, ambient, minimalism]
  moods: [meditative, sparse]
  instruments: [flute, piano]
  sound: flutes, gongs and piano listening to the space between notes
  kin: [Pauline Anna Strom, Iasos, Laraaji, Satoshi Ashikawa, Éliane Radigue, Harold Budd, Ana Roxanne]
  tracks: |
    The Space Between | 1981 | The Space Between | 1 | meditative, sparse
    Maggi's Flute - Lifting Off | | Hearing Music | 1 | calm, ethereal
- name: Deuter
  country: DE
  voice: none
  fame: 2
  genres: [new age, ambient]
  moods: [calm, meditative]
  instruments: [flute]
  sound: soft flutes and bells for massage rooms and meditation
  kin: [Kitaro, Liquid Mind, R. Carlos Nakai, Deva Premal, Iasos, Laraaji, Snatam Kaur]
  tracks: |
    Temple of Silence | | | 1 | meditative, calm
    Sea and Silence | | | 1 | calm, dreamy | sea
    East of the Full Moon | 2005 | East of the Full Moon | 1 | calm, tender
- name: Deva Premal
  country: DE
  language: sa
  voice: female
  fame: 2
  genres: [new age, kirtan]
  moods: [meditative, spiritual]
  sound: slow Sanskrit mantras in a low, steady voice
  kin: [Snatam Kaur, Deuter, East Forest, Enya, R. Carlos Nakai, Liquid Mind, Krishna Das]
  tracks: |
    Gayatri Mantra | 1998 | The Essence | 1 | meditative, spiritual | faith
    Om Namo Bhagavate | 2002 | Embrace | 1 | calm, spiritual | faith
    Moola Mantra | 2007 | Moola Mantra | 1 | meditative, hypnotic | faith
- name: Snatam Kaur
  country: US
  language: pa
  voice: female
  fame: 2
  genres: [new age, kirtan]
  moods: [spiritual, tender]
  sound: clear, glowing Sikh chants for kundalini yoga
  kin: [Deva Premal, Deuter, East Forest, Enya, Liquid Mind, Laraaji, Krishna Das]
  tracks: |
    Ong Namo | | | 1 | spiritual, calm | faith
    Ra Ma Da Sa | 2004 | Grace | 1 | meditative, tender | faith
    Long Time Sun | 2004 | Grace | 1 | warm, hopeful | farewell | language en
- name: Liquid Mind
  country: US
  voice: none
  fame: 2
  genres: [new age, ambient]
  moods: [calm, ethereal]
  instruments: [synthesizer]
  sound: beatless, very slow chords made for sleep
  kin: [Deuter, Steve Roach, Marconi Union, Iasos, Michael Stearns, Brian Eno, Hammock]
  tracks: |
    Breathe in Me | | | 1 | calm, ethereal
    Awakening | | | 1 | calm, hopeful
- name: Marconi Union
  country: GB
  voice: none
  fame: 2
  genres: [ambient, electronic, downtempo]
  moods: [calm, atmospheric]
  instruments: [synthesizer]
  sound: pulse-slowing drifts of guitar and soft electronics
  kin: [Brian Eno, Loscil, Helios, Hammock, Biosphere, Liquid Mind, Harold Budd]
  tracks: |
    Weightless | 2011 | | 1 | calm, meditative
    Sleepless | 2005 | Distance | 2 | nocturnal, atmospheric
- name: East Forest
  country: US
  voice: none
  fame: 2
  genres: [ambient, new age, modern classical]
  moods: [meditative, hopeful]
  instruments: [piano]
  sound: piano and wilderness recordings for inward ceremonies
  kin: [Helios, Laraaji, Deva Premal, Jon Hopkins, Peter Broderick, Hammock, Marconi Union]
  tracks: |
    10 Laws | | | 2 | meditative, hopeful | nature | vocal; voice male; language en
    I Am Loving Awareness | 2019 | Ram Dass | 1 | spiritual, calm | love | vocal; voice male; language en; with Ram Dass
- name: Michael Stearns
  country: US
  voice: none
  fame: 1
  genres: [ambient, space ambient, new age]
  moods: [epic, meditative]
  instruments: [synthesizer]
  sound: planet-sized swells of modular synthesizer
  kin: [Steve Roach, Robert Rich, Iasos, Vangelis, Pauline Anna Strom, Kitaro, Liquid Mind]
  tracks: |
    In the Beginning | 1981 | Planetary Unfolding | 1 | atmospheric, meditative | space
    Toto, I've a Feeling We're Not in Kansas Anymore | 1981 | Planetary Unfolding | 2 | epic, ethereal | space
    As the Earth Kissed the Moon | 1981 | Planetary Unfolding | 1 | calm, ethereal | space
- name: Suzanne Ciani
  country: US
  voice: none
  fame: 2
  genres: [new age, electronic, ambient, progressive electronic]
  moods: [romantic, dreamy]
  instruments: [synthesizer]
  sound: ocean waves and romance coaxed from a Buchla
  kin: [Pauline Anna Strom, Vangelis, Mort Garson, Gigi Masin, Emily A. Sprague, Kitaro]
  beyond: [Kaitlyn Aurelia Smith]
  tracks: |
    The Velocity of Love | 1986 | The Velocity of Love | 1 | romantic, tender
    The First Wave: Birth of Venus | 1982 | Seven Waves | 2 | dreamy, lush | sea
    Neverland | 1988 | Neverland | 2 | dreamy, hopeful
- name: R. Carlos Nakai
  country: US
  voice: none
  fame: 2
  genres: [new age, folk]
  moods: [meditative, sparse]
  instruments: [flute]
  sound: a solo cedar flute echoing off canyon walls
  kin: [Deuter, Kitaro, Steve Roach, Joanna Brouk, Deva Premal, Robert Rich, Liquid Mind]
  tracks: |
    Song for the Morning Star | 1989 | Canyon Trilogy | 1 | meditative, sparse
    Daybreak Vision | 1989 | Canyon Trilogy | 1 | calm, spiritual
- name: Old Sorcery
  country: FI
  voice: none
  fame: 1
  genres: [ambient, dungeon synth, berlin school]
  moods: [atmospheric, eerie]
  sound: long, misty synth journeys through wizards' towers
  kin: [Summoning, Mortiis, Tangerine Dream, Jeremy Soule, Lustmord, Popol Vuh]
  beyond: [Fief]
  tracks: |
    Vaikerruksen Portti | 2017 | Realms of Magickal Sorrow | 2 | eerie | fantasy
- name: Mortiis
  country: "NO"
  voice: none
  fame: 2
  genres: [ambient, dungeon synth, dark ambient]
  moods: [dark, epic]
  sound: trudging keyboard fanfares from a troll's dungeon
  kin: [Old Sorcery, Summoning, Lustmord, Emperor, Ulver, Jeremy Soule, Dead Can Dance]
  tracks: |
    Født til å herske | 1994 | Født til å herske | 2 | dark | fantasy
    En mørk horisont | 1995 | Ånden som gjorde opprør | 2 | epic | fantasy
    Parasite God | 2001 | The Smell of Rain | 4 | dark | | vocal; voice male; language en; genre industrial rock
- name: Fennesz
  country: AT
  voice: none
  fame: 2
  genres: [ambient, glitch, electroacoustic]
  moods: [dreamy, noisy]
  sound: sunlit guitar dissolving in digital static
  kin: [Tim Hecker, Oneohtrix Point Never, Jan Jelinek, William Basinski, Ryuichi Sakamoto, Loscil, Seefeel]
  tracks: |
    Endless Summer | 2001 | Endless Summer | 2 | nostalgic | summer
    Caecilia | 2001 | Endless Summer | 2 | dreamy
    Rivers of Sand | 2004 | Venice | 2 | atmospheric
- name: Krishna Das
  country: US
  language: sa
  voice: male
  fame: 3
  genres: [new age, kirtan]
  moods: [spiritual, meditative]
  sound: a rumbling baritone leading call-and-response chants
  kin: [Deva Premal, Snatam Kaur, Ravi Shankar, George Harrison, Laraaji, East Forest]
  tracks: |
    Om Namah Shivaya | 1998 | Pilgrim Heart | 2 | meditative | faith
    Baba Hanuman | 2001 | Breath of the Heart | 2 | spiritual | faith
    Sita Ram | 2000 | Live on Earth | 2 | meditative | faith
- name: Deep Forest
  country: FR
  language: hu
  voice: mixed
  fame: 3
  genres: [electronic, new age, worldbeat]
  moods: [atmospheric, warm]
  sound: sampled village lullabies on soft synth beds
  kin: [Enigma, Enya, Peter Gabriel, Moby, Kitaro, Dead Can Dance]
  tracks: |
    Sweet Lullaby | 1992 | Deep Forest | 2 | calm | | language bvd
    Marta's Song | 1995 | Boheme | 3 | uplifting | | language hu
    Deep Forest | 1992 | Deep Forest | 3 | atmospheric | nature | language en
