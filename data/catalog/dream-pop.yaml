- name: Cocteau Twins
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [dream pop, ethereal wave, post-punk]
  moods: [ethereal, dreamy, lush]
  sound: rapturous soprano glossolalia over shimmering, chorus-drenched guitar
  kin: [This Mortal Coil, Beach House, Slowdive, Lush, Cranes, A.R. Kane, The Sundays, Tamaryn]
  tracks: |
    Heaven or Las Vegas | 1990 | Heaven or Las Vegas | 3 | euphoric, dreamy
    Cherry-coloured Funk | 1990 | Heaven or Las Vegas | 2 | dreamy, lush
    Lorelei | 1984 | Treasure | 4 | ethereal, euphoric
    Sea, Swallow Me | 1986 | The Moon and the Melodies | 2 | ethereal, lush | | with Harold Budd
    Pearly-Dewdrops' Drops | 1984 | | 3 | ethereal, anthemic
    Carolyn's Fingers | 1988 | Blue Bell Knoll | 3 | euphoric, ethereal
    Lazy Calm | 1986 | Victorialand | 1 | calm, ethereal | | deep
    Wax and Wane | 1982 | Garlands | 3 | dark, hypnotic | | deep; genre gothic rock
    Frosty the Snowman | 1992 | Snow | 3 | playful, dreamy | christmas, winter
- name: Beach House
  country: US
  language: en
  voice: female
  fame: 4
  genres: [dream pop, indie pop, neo-psychedelia]
  moods: [dreamy, lush, melancholic]
  sound: a smoky contralto over thrift-store organs and slow slide guitar
  kin: [Cocteau Twins, Mazzy Star, Slowdive, Still Corners, Cigarettes After Sex, Wild Nothing, Broadcast, Tamaryn, Trespassers William]
  beyond: [Lower Dens]
  tracks: |
    Space Song | 2015 | Depression Cherry | 2 | dreamy, melancholic | longing
    Myth | 2012 | Bloom | 3 | dreamy, epic
    Silver Soul | 2010 | Teen Dream | 2 | dreamy, lush | love
    Master of None | 2006 | Beach House | 2 | dreamy, mellow
    PPP | 2015 | Depression Cherry | 2 | romantic, bittersweet | love
    Lemon Glow | 2018 | 7 | 3 | hypnotic, sensual | desire
    Elegy to the Void | 2015 | Thank Your Lucky Stars | 2 | hypnotic, melancholic | death | deep
    Real Love | 2010 | Teen Dream | 1 | tender, melancholic | love | deep
- name: Mazzy Star
  country: US
  language: en
  voice: female
  fame: 4
  genres: [alternative rock, dream pop, neo-psychedelia]
  moods: [dreamy, nocturnal, melancholic]
  sound: a drowsy murmur over dusty slide guitar and tambourine
  kin: [Hope Sandoval & The Warm Inventions, Mojave 3, Beach House, Galaxie 500, Cigarettes After Sex, Trespassers William, Cowboy Junkies]
  beyond: [Opal]
  tracks: |
    Fade Into You | 1993 | So Tonight That I Might See | 2 | dreamy, romantic | longing
    Into Dust | 1993 | So Tonight That I Might See | 1 | sparse, sad
    Look On Down from the Bridge | 1996 | Among My Swan | 1 | sad, dreamy | farewell
    Halah | 1990 | She Hangs Brightly | 2 | bittersweet, mellow | heartbreak
    Blue Light | 1993 | So Tonight That I Might See | 1 | nocturnal, dreamy | longing
    Flowers in December | 1996 | Among My Swan | 2 | melancholic, warm | heartbreak
    Mary of Silence | 1993 | So Tonight That I Might See | 2 | dark, psychedelic | | deep
    Ghost Highway | 1990 | She Hangs Brightly | 3 | hypnotic, raw | | deep
- name: Galaxie 500
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, dream pop, slowcore]
  moods: [dreamy, melancholic, mellow]
  sound: three slow chords, splashing cymbals and a wavering, faraway whine
  kin: [Luna, Yo La Tengo, Low, Mazzy Star, Bedhead, The Clientele, The Velvet Underground]
  tracks: |
    Strange | 1989 | On Fire | 2 | dreamy, lonely
    Tugboat | 1988 | Today | 2 | dreamy, tender | longing
    Fourth of July | 1990 | This Is Our Music | 3 | dreamy, bittersweet | loneliness
- name: Julee Cruise
  country: US
  language: en
  voice: female
  fame: 3
  genres: [dream pop, ambient pop, art pop]
  moods: [ethereal, eerie, romantic]
  sound: angelic slow dances from a haunted fifties roadhouse
  kin: [Cocteau Twins, This Mortal Coil, Angelo Badalamenti, Beach House, Cindy Lee, Mazzy Star, Cigarettes After Sex]
  tracks: |
    Falling | 1989 | Floating into the Night | 1 | ethereal, romantic | love | from Twin Peaks
    Rockin' Back Inside My Heart | 1989 | Floating into the Night | 2 | dreamy, nostalgic | love | from Twin Peaks
    Mysteries of Love | 1986 | Floating into the Night | 1 | ethereal, calm | love | from Blue Velvet
- name: A.R. Kane
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [dream pop, shoegaze, experimental rock]
  moods: [dreamy, psychedelic, noisy]
  sound: oceanic feedback and dub space around dazed, sensual voices
  kin: [Cocteau Twins, Disco Inferno, Kitchens of Distinction, my bloody valentine, Bark Psychosis, The Jesus and Mary Chain, Seefeel]
  tracks: |
    A Love from Outer Space | 1989 | i | 4 | danceable, happy | love, space
    Lollita | 1987 | | 3 | noisy, sensual | desire
    Baby Milk Snatcher | 1988 | 69 | 3 | psychedelic, hypnotic | desire
- name: Cranes
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [dream pop, gothic rock, shoegaze, ethereal wave]
  moods: [eerie, ethereal, dark]
  sound: a tiny childlike voice amid stark piano and gothic clangour
  kin: [Cocteau Twins, This Mortal Coil, Lycia, Slowdive, The Cure, Curve, Blonde Redhead]
  tracks: |
    Jewel | 1993 | Forever | 3 | dreamy, romantic
    Shining Road | 1994 | Loved | 3 | dreamy, bittersweet | road
    Starblood | 1991 | Wings of Joy | 3 | heavy, eerie
- name: Cigarettes After Sex
  country: US
  language: en
  voice: male
  fame: 4
  genres: [dream pop, ambient pop, slowcore]
  moods: [romantic, dreamy, nocturnal]
  sound: androgynous pillow talk in slow, monochrome reverb
  kin: [Mazzy Star, Beach House, The xx, Mojave 3, Julee Cruise, Trespassers William, Men I Trust]
  tracks: |
    Apocalypse | 2017 | Cigarettes After Sex | 2 | romantic, dreamy | love
    K. | 2016 | Cigarettes After Sex | 2 | romantic, nocturnal | love
    Nothing's Gonna Hurt You Baby | 2012 | I. | 1 | tender, nocturnal | love
    Cry | 2019 | Cry | 1 | sad, dreamy | heartbreak
    Sunsetz | 2017 | Cigarettes After Sex | 2 | nostalgic, dreamy | longing
    Heavenly | 2019 | Cry | 2 | dreamy,romantic | love
    Sweet | 2017 | Cigarettes After Sex | 2 | dreamy,sensual | love
    Flash | 2017 | Cigarettes After Sex | 1 | nocturnal,dreamy | | deep
- name: The Radio Dept.
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [dream pop, indie pop, shoegaze]
  moods: [dreamy, nostalgic, melancholic]
  sound: muffled Swedish sighs over fuzz and cheap drum machines
  kin: [Wild Nothing, The Field Mice, The Pains Of Being Pure At Heart, Beach Fossils, The Clientele, Yumi Zouma, Slowdive]
  tracks: |
    Heaven's on Fire | 2010 | Clinging to a Scheme | 3 | sunny, groovy
    Pulling Our Weight | 2003 | | 3 | dreamy, melancholic | | from Marie Antoinette
    Strange Things Will Happen | 2003 | Lesser Matters | 2 | tender, dreamy | | voice female
- name: Wild Nothing
  country: US
  language: en
  voice: male
  fame: 3
  genres: [dream pop, indie pop, jangle pop]
  moods: [dreamy, nostalgic, romantic]
  sound: pastel eighties guitar chime and soft-focus longing
  kin: [Beach Fossils, DIIV, The Radio Dept., Real Estate, Beach House, Hatchie]
  beyond: [Craft Spells]
  tracks: |
    Chinatown | 2010 | Gemini | 3 | dreamy, nostalgic
    Shadow | 2012 | Nocturne | 3 | lush, bittersweet
    Paradise | 2012 | Nocturne | 3 | dreamy, groovy | love
- name: Beach Fossils
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, dream pop, jangle pop]
  moods: [dreamy, mellow, nostalgic]
  sound: clean single-note guitars interlacing under hazy, idle vocals
  kin: [DIIV, Wild Nothing, Real Estate, Mac DeMarco, The Radio Dept., Current Joys, Fazerdaze]
  tracks: |
    Down the Line | 2017 | Somersault | 3 | groovy, bittersweet
    Sleep Apnea | 2013 | Clash the Truth | 2 | melancholic, dreamy
    Daydream | 2010 | Beach Fossils | 3 | sunny, dreamy
- name: Alvvays
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [indie pop, dream pop, jangle pop, shoegaze]
  moods: [bittersweet, dreamy, energetic]
  sound: clear, wry heartache soaring out of warped jangle and fuzz
  kin: [Camera Obscura, The Beths, Hatchie, The Pains Of Being Pure At Heart, The Sundays, Japanese Breakfast, Fazerdaze]
  tracks: |
    Archie, Marry Me | 2014 | Alvvays | 3 | romantic, anthemic | love, wedding
    Dreams Tonite | 2017 | Antisocialites | 2 | dreamy, bittersweet | longing
    In Undertow | 2017 | Antisocialites | 3 | dreamy, melancholic | heartbreak
    Belinda Says | 2022 | Blue Rev | 4 | euphoric, noisy | growing up
- name: Hatchie
  country: AU
  language: en
  voice: female
  fame: 2
  genres: [dream pop, indie pop, shoegaze]
  moods: [dreamy, romantic, euphoric]
  sound: big crush-struck choruses in glistening early-nineties haze
  kin: [Cocteau Twins, The Sundays, Alvvays, Lush, Tamaryn, Fazerdaze, Wild Nothing]
  tracks: |
    Sure | 2017 | Sugar & Spice | 3 | dreamy, bittersweet | love
    Stay with Me | 2019 | Keepsake | 4 | euphoric, danceable | heartbreak
    This Enchanted | 2021 | Giving the World Away | 4 | euphoric, noisy | love
- name: Still Corners
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [dream pop, synth-pop, neo-psychedelia]
  moods: [dreamy, nocturnal, cinematic]
  sound: cool whispers and twanging guitar on an empty desert highway
  kin: [Beach House, Chromatics, Broadcast, Mazzy Star, Night Tapes, Tamaryn, Cults]
  tracks: |
    The Trip | 2013 | Strange Pleasures | 3 | dreamy, hypnotic | road, travel
    Black Lagoon | 2018 | Slow Air | 3 | nocturnal, smooth
    The Last Exit | 2020 | The Last Exit | 3 | cinematic, dreamy | road
- name: School of Seven Bells
  country: US
  language: en
  voice: female
  fame: 2
  genres: [dream pop, shoegaze, indietronica]
  moods: [ethereal, euphoric, hypnotic]
  sound: mantra-like sister harmonies over pulsing electronics and guitar glare
  kin: [Curve, Asobi Seksu, Cocteau Twins, M83, Tamaryn, Blonde Redhead, Hatchie]
  tracks: |
    Half Asleep | 2008 | Alpinisms | 3 | dreamy, euphoric
    Windstorm | 2010 | Disconnect from Desire | 3 | uplifting, hypnotic
    Open Your Eyes | 2015 | SVIIB | 3 | bittersweet, lush | heartbreak
- name: Tamaryn
  country: NZ
  language: en
  voice: female
  fame: 2
  genres: [dream pop, shoegaze, darkwave]
  moods: [dreamy, sensual, atmospheric]
  sound: a low, languid voice in rolling waves of scorched guitar
  kin: [Cocteau Twins, Slowdive, Mazzy Star, Drab Majesty, Hatchie, School of Seven Bells, Curve]
  tracks: |
    Love Fade | 2010 | The Waves | 3 | dreamy, noisy
    Cranekiss | 2015 | Cranekiss | 3 | lush, euphoric
    Last | 2015 | Cranekiss | 3 | romantic, lush | longing
- name: Hope Sandoval & The Warm Inventions
  country: US
  language: en
  voice: female
  fame: 2
  genres: [dream pop, psychedelic folk, slowcore]
  moods: [calm, dreamy, nocturnal]
  sound: barely awake lullabies with glockenspiel and brushed acoustic guitar
  kin: [Mazzy Star, Jessica Pratt, Marissa Nadler, Mojave 3, Trespassers William, Cat Power, Acetone]
  tracks: |
    On the Low | 2001 | Bavarian Fruit Bread | 2 | sensual, mellow
    Let Me Get There | 2016 | Until the Hunter | 2 | mellow, warm | love | with Kurt Vile
    Suzanne | 2001 | Bavarian Fruit Bread | 1 | dreamy, tender
- name: Luna
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, dream pop, jangle pop]
  moods: [mellow, nocturnal, warm]
  sound: dry Manhattan wit and unhurried, silvery guitar duets
  kin: [Galaxie 500, Yo La Tengo, The Feelies, Acetone, Real Estate, The Clientele, The Velvet Underground]
  tracks: |
    23 Minutes in Brussels | 1995 | Penthouse | 3 | hypnotic, groovy
    Chinatown | 1995 | Penthouse | 3 | mellow, nocturnal | city, night
    California (All the Way) | 1994 | Bewitched | 3 | bittersweet, sunny | heartbreak
- name: Mojave 3
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [dream pop, slowcore, alt-country]
  moods: [tender, melancholic, calm]
  sound: hushed country ballads with pedal steel and soft piano
  kin: [Slowdive, Mazzy Star, Red House Painters, Trespassers William, Acetone, Ida, Cowboy Junkies]
  tracks: |
    Love Songs on the Radio | 1995 | Ask Me Tomorrow | 1 | dreamy, tender | love | voice female
    Bluebird of Happiness | 2003 | Spoon and Rafter | 1 | hopeful, dreamy | home
    In Love with a View | 2000 | Excuses for Travellers | 2 | melancholic, lush | heartbreak | voice male
- name: Trespassers William
  country: US
  language: en
  voice: female
  fame: 1
  genres: [dream pop, slowcore, indie folk]
  moods: [sad, dreamy, tender]
  sound: unrequited love sung slowly through a mist of slide guitar
  kin: [Mazzy Star, Mojave 3, Daughter, Hope Sandoval & The Warm Inventions, Slowdive, Ida, Cigarettes After Sex]
  tracks: |
    Lie in the Sound | 2002 | Different Stars | 1 | sad, dreamy | longing
    Different Stars | 2002 | Different Stars | 2 | melancholic, dreamy | longing
    Vapour Trail | | Different Stars | 1 | tender, ethereal | love
- name: Broadcast
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [dream pop, neo-psychedelia, indietronica, hauntology]
  moods: [eerie, dreamy, psychedelic]
  sound: cool, clear lullabies among haunted oscillators and library-music drums
  kin: [Stereolab, Vanishing Twin, Melody's Echo Chamber, Blonde Redhead, Still Corners, Crumb, Young Marble Giants]
  tracks: |
    Come On Let's Go | 2000 | The Noise Made by People | 3 | warm, dreamy | friendship
    Tears in the Typing Pool | 2005 | Tender Buttons | 1 | sad, sparse | heartbreak
    Black Cat | 2005 | Tender Buttons | 3 | hypnotic, eerie
- name: Stereolab
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie pop, post-rock, art pop, indietronica]
  moods: [hypnotic, groovy, playful]
  sound: Marxist ba-ba-bas over motorik beats, Moogs and lounge chords
  kin: [Broadcast, Vanishing Twin, Tortoise, Yo La Tengo, Sweet Trip, Rocketship, NEU!]
  tracks: |
    French Disko | 1993 | | 4 | hypnotic, energetic | protest
    Lo Boob Oscillator | 1993 | | 3 | sunny, hypnotic | | language fr
    Cybele's Reverie | 1996 | Emperor Tomato Ketchup | 3 | lush, nostalgic | growing up | language fr
    Brakhage | 1997 | Dots and Loops | 3 | groovy, hypnotic
- name: Warpaint
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, dream pop, art rock]
  moods: [hypnotic, nocturnal, sensual]
  sound: entwined voices and smoky guitars over prowling bass grooves
  kin: [The xx, Blonde Redhead, Daughter, Beach House, Crumb, Tamaryn, Wolf Alice]
  tracks: |
    Love Is to Die | 2013 | Warpaint | 3 | hypnotic, nocturnal | love
    Undertow | 2010 | The Fool | 3 | dreamy, dark
    Billie Holiday | 2008 | Exquisite Corpse | 1 | tender, dreamy | love
- name: Cults
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie pop, dream pop, noise pop]
  moods: [dreamy, bittersweet, nostalgic]
  sound: girl-group sweetness and glockenspiel with a sinister echo
  kin: [TV Girl, Beach House, Alvvays, Still Corners, Camera Obscura, Melody's Echo Chamber, Tennis]
  tracks: |
    Always Forever | 2013 | Static | 3 | romantic, dreamy | love
    Go Outside | 2010 | Cults | 3 | sunny, dreamy | freedom
    Gilded Lily | 2017 | Offering | 2 | melancholic, dreamy
- name: Fazerdaze
  country: NZ
  language: en
  voice: female
  fame: 2
  genres: [dream pop, bedroom pop, indie pop]
  moods: [dreamy, sunny, bittersweet]
  sound: home-recorded Auckland daydreams on looping, sunlit guitar
  kin: [Jay Som, Hatchie, Alvvays, Yumi Zouma, Beach Fossils, beabadoobee, Soccer Mommy]
  tracks: |
    Lucky Girl | 2017 | Morningside | 4 | sunny, dreamy | love
    Jennifer | 2014 | Morningside | 2 | dreamy, nostalgic | friendship
    Little Uneasy | 2015 | Morningside | 3 | mellow, dreamy
- name: Yumi Zouma
  country: NZ
  language: en
  voice: female
  fame: 2
  genres: [dream pop, indie pop, synth-pop]
  moods: [dreamy, smooth, bittersweet]
  sound: featherweight soft-disco with airy, confiding vocals
  kin: [Men I Trust, Fazerdaze, Night Tapes, Hatchie, Wild Nothing, The Radio Dept., The Marías]
  tracks: |
    In Camera | 2018 | EP III | 3 | dreamy, danceable
    The Brae | 2014 | | 3 | mellow, dreamy
    Cool for a Second | 2020 | Truth or Consequences | 3 | bittersweet, smooth
- name: Night Tapes
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [dream pop, chillwave, synth-pop]
  moods: [dreamy, nocturnal, groovy]
  sound: a high, glassy voice over tape-warmed after-midnight grooves
  kin: [Men I Trust, Yumi Zouma, Still Corners, Crumb, The Marías, Melody's Echo Chamber, Vansire]
  tracks: |
    Forever | 2019 | | 2 | dreamy, mellow
    drifting | 2023 | | 3 | dreamy, groovy
    Humans | | | 3 | dreamy, nocturnal
- name: Cindy Lee
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [hypnagogic pop, lo-fi, dream pop, neo-psychedelia]
  moods: [nostalgic, eerie, romantic]
  sound: ghostly girl-group laments and dazzling guitar from a distant AM station
  kin: [Women, Jessica Pratt, Julee Cruise, Broadcast, Deerhunter, Cleaners From Venus, Morgan Delt]
  tracks: |
    Diamond Jubilee | 2024 | Diamond Jubilee | 3 | hypnotic, nostalgic
    Kingdom Come | 2024 | Diamond Jubilee | 3 | bittersweet, nostalgic | longing
    Heavy Metal | 2020 | What's Tonight to Eternity | 2 | sad, dreamy | grief
- name: Ethel Cain
  country: US
  language: en
  voice: female
  fame: 3
  genres: [dream pop, slowcore, singer-songwriter]
  moods: [dark, atmospheric, epic]
  sound: Southern Gothic sagas of God and ruin, sung in slow motion
  kin: [Lana Del Rey, Chelsea Wolfe, Midwife, Grouper, Daughter, Mazzy Star, Phoebe Bridgers]
  tracks: |
    American Teenager | 2022 | Preacher's Daughter | 4 | anthemic, bittersweet | growing up, faith
    Strangers | 2022 | Preacher's Daughter | 3 | dark, epic | death, storytelling
    A House in Nebraska | 2022 | Preacher's Daughter | 2 | sad, epic | longing, home
    Sun Bleached Flies | 2022 | Preacher's Daughter | 2 | spiritual, melancholic | faith
- name: Daughter
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [indie folk, dream pop, indie rock]
  moods: [sad, atmospheric, ethereal]
  sound: bruised whispers amid bowed guitar and cavernous drums
  kin: [The xx, Ben Howard, Trespassers William, Warpaint, Julien Baker, Bon Iver, London Grammar]
  tracks: |
    Youth | 2011 | If You Leave | 3 | sad, atmospheric | heartbreak, growing up
    Medicine | 2011 | The Wild Youth | 1 | sad, tender | addiction
    Smother | 2012 | If You Leave | 1 | sad, ethereal | loneliness
- name: The xx
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [indie pop, dream pop, indietronica]
  moods: [sparse, nocturnal, sensual]
  sound: two shy voices, one echoing guitar and acres of silence
  kin: [Young Marble Giants, Jamie xx, Warpaint, Daughter, Cigarettes After Sex, Beach House, alt-J]
  tracks: |
    Intro | 2009 | xx | 3 | atmospheric, hypnotic | | instrumental
    Crystalised | 2009 | xx | 3 | nocturnal, sensual | love
    Angels | 2012 | Coexist | 1 | tender, sparse | love
    Islands | 2009 | xx | 3 | groovy, romantic | love
    On Hold | 2016 | I See You | 4 | danceable, bittersweet | heartbreak
    VCR | 2009 | xx | 2 | tender,sparse | love
    Infinity | 2009 | xx | 2 | nocturnal,sensual | longing
    Night Time | 2009 | xx | 2 | nocturnal,sparse | night | deep
- name: Mercury Rev
  country: US
  language: en
  voice: male
  fame: 3
  genres: [neo-psychedelia, dream pop, chamber pop]
  moods: [dreamy, lush, cinematic]
  sound: quavering Catskills fairy tales with bowed saw and Mellotron
  kin: [The Flaming Lips, Sparklehorse, Grandaddy, Spiritualized, The Olivia Tremor Control, The Boo Radleys, Super Furry Animals]
  tracks: |
    Holes | 1998 | Deserter's Songs | 2 | dreamy, melancholic
    Goddess on a Hiway | 1998 | Deserter's Songs | 3 | anthemic, bittersweet | road
    The Dark Is Rising | 2001 | All Is Dream | 2 | cinematic, epic | longing
- name: Grouper
  country: US
  language: en
  voice: female
  fame: 3
  genres: [ambient, dream pop, drone, psychedelic folk]
  moods: [ethereal, lonely, calm]
  sound: half-heard songs sinking into tape hiss and coastal fog
  kin: [Midwife, Julianna Barwick, Flying Saucer Attack, Mount Eerie, Julie Byrne, Lovesliescrushing, Low]
  tracks: |
    Heavy Water/I'd Rather Be Sleeping | 2008 | Dragging a Dead Deer Up a Hill | 1 | dreamy, melancholic | sea
    Headache | 2016 | Paradise Valley | 1 | ethereal, sad
    Clearing | 2014 | Ruins | 1 | sparse, sad | heartbreak
    Alien Observer | 2011 | A I A: Alien Observer | 1 | lonely, ethereal | space
- name: London Grammar
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, dream pop, indie pop, trip hop]
  moods: [atmospheric, melancholic]
  sound: a cathedral-sized contralto over sparse guitar
  kin: [The xx, Florence + The Machine, Daughter, Birdy, Massive Attack, AURORA, Bat For Lashes, Trespassers William]
  tracks: |
    Strong | 2013 | If You Wait | 2 | melancholic
    Wasting My Young Years | 2013 | If You Wait | 2 | sad | growing up
    Hey Now | 2013 | If You Wait | 2 | atmospheric
- name: Seefeel
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [electronic, ambient techno, shoegaze, ambient dub]
  moods: [hypnotic, dreamy]
  sound: looped guitar haze floating on dub bass
  kin: [Cocteau Twins, my bloody valentine, Aphex Twin, Bowery Electric, Slowdive, Autechre, Sweet Trip]
  tracks: |
    Plainsong | 1993 | Quique | 3 | dreamy
    Climactic Phase #3 | 1993 | Quique | 2 | hypnotic | | instrumental
    Spangle | 1994 | | 2 | ethereal
