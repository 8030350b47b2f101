- name: Fela Kuti
  aliases: [Fela Anikulapo Kuti, Fela Kuti & Africa 70]
  country: NG
  language: en
  voice: male
  fame: 4
  genres: [afrobeat, funk, jazz-funk]
  moods: [groovy, hypnotic, rebellious]
  instruments: [saxophone, brass, percussion]
  sound: marathon horn-driven grooves that taunt generals in pidgin English
  kin: [Tony Allen, Femi Kuti, Antibalas, Ebo Taylor, Orchestre Poly-Rythmo de Cotonou, Manu Dibango, The Lijadu Sisters]
  tracks: |
    Water No Get Enemy | 1975 | Expensive Shit | 3 | groovy, warm | nature
    Zombie | 1976 | Zombie | 5 | rebellious, groovy | protest
    Lady | 1972 | Shakara | 4 | groovy, playful
    Gentleman | 1973 | Gentleman | 4 | groovy, confident | identity
    Sorrow Tears and Blood | 1977 | Sorrow Tears and Blood | 3 | tense, hypnotic | protest
    Trouble Sleep Yanga Wake Am | 1972 | Roforofo Fight | 2 | mellow, reflective | protest | deep
    Shakara | 1972 | Shakara | 4 | groovy, confident
    Ye Ye De Smell | 1971 | Live! | 5 | energetic, hypnotic | | deep; with Ginger Baker
- name: Tony Allen
  country: NG
  language: en
  voice: male
  fame: 3
  genres: [afrobeat, funk, jazz, afro-jazz]
  moods: [groovy, hypnotic]
  instruments: [drums]
  sound: loose, four-limbed drumming that gave afrobeat its pulse
  kin: [Fela Kuti, Antibalas, Femi Kuti, Ebo Taylor, Hugh Masekela, Manu Dibango, Mulatu Astatke]
  tracks: |
    Go Back | 2014 | Film of Life | 3 | bittersweet, groovy | | with Damon Albarn
    Ise Nla | 2006 | Lagos No Shaking | 3 | groovy, sunny
    Wolf Eats Wolf | 2017 | The Source | 3 | groovy, complex | | instrumental
- name: Femi Kuti
  country: NG
  language: en
  voice: male
  fame: 3
  genres: [afrobeat, funk, jazz-funk]
  moods: [energetic, rebellious]
  instruments: [saxophone, brass]
  sound: fast, tight afrobeat with blazing sax and anti-corruption sermons
  kin: [Fela Kuti, Tony Allen, Antibalas, Angélique Kidjo, Ebo Taylor, Burna Boy]
  beyond: [Seun Kuti]
  tracks: |
    Beng Beng Beng | 1998 | Shoki Shoki | 5 | danceable, playful | desire
    Truth Don Die | 1998 | Shoki Shoki | 4 | energetic, groovy | protest
    Sorry Sorry | 1998 | Shoki Shoki | 4 | groovy, rebellious | protest
- name: Antibalas
  country: US
  language: en
  voice: male
  fame: 2
  genres: [afrobeat, funk, jazz-funk]
  moods: [groovy, energetic]
  instruments: [brass]
  sound: a Brooklyn big band's militant horns and interlocking guitars
  kin: [Fela Kuti, Tony Allen, Femi Kuti, Ebo Taylor, Orchestre Poly-Rythmo de Cotonou, The Budos Band, Kokoroko]
  tracks: |
    Dirty Money | 2012 | Antibalas | 4 | groovy, rebellious | money, protest
    Indictment | 2004 | Who Is This America? | 5 | tense, rebellious | protest
    Beaten Metal | 2007 | Security | 4 | tense, groovy | | instrumental
- name: Ebo Taylor
  country: GH
  language: ak
  voice: male
  fame: 2
  genres: [highlife, afrobeat, funk, afro-funk]
  moods: [groovy, warm]
  instruments: [brass, electric guitar]
  sound: minor-key Ghanaian highlife with jazz chords and stately horns
  kin: [Pat Thomas, Gyedu-Blay Ambolley, Fela Kuti, Tony Allen, Orchestre Poly-Rythmo de Cotonou, E.T. Mensah, Osibisa]
  tracks: |
    Love and Death | 1980 | Conflict | 3 | groovy, bittersweet | love, death | language en
    Heaven | 1977 | Ebo Taylor | 3 | groovy, hypnotic | | language en
    Ayesama | 2012 | Appia Kwa Bridge | 4 | groovy, triumphant
- name: Pat Thomas
  country: GH
  language: ak
  voice: male
  fame: 2
  genres: [highlife, afrobeat, funk]
  moods: [sunny, groovy]
  sound: a golden croon over rippling guitars and dance-band brass
  kin: [Ebo Taylor, Gyedu-Blay Ambolley, E.T. Mensah, The Cavemen., Chief Stephen Osita Osadebe, Tony Allen, Osibisa]
  tracks: |
    Mewo Akoma | 2015 | Pat Thomas & Kwashibu Area Band | 3 | warm, groovy
    Gyae Su | 2015 | Pat Thomas & Kwashibu Area Band | 4 | sunny, danceable
    Yamona | 1980 | | 4 | groovy, danceable
- name: Gyedu-Blay Ambolley
  country: GH
  language: ak
  voice: male
  fame: 1
  genres: [highlife, afrobeat, funk, afro-funk]
  moods: [groovy, playful]
  instruments: [saxophone]
  sound: gruff proto-rap patter over funky saxophone highlife
  kin: [Ebo Taylor, Pat Thomas, Fela Kuti, Manu Dibango, Osibisa, Orchestre Poly-Rythmo de Cotonou, Tony Allen]
  tracks: |
    Simigwa-Do | 1973 | | 4 | groovy, playful
    Akoko Ba | 1975 | Simigwa | 4 | groovy, raw
- name: E.T. Mensah
  country: GH
  language: en
  voice: male
  fame: 2
  genres: [highlife, calypso, big band]
  moods: [sunny, nostalgic]
  instruments: [trumpet]
  sound: lilting dance-band swing from the eve of Ghana's independence
  kin: [Chief Stephen Osita Osadebe, Pat Thomas, Ebo Taylor, Lord Kitchener, The Cavemen., Franco]
  beyond: [Victor Olaiya]
  tracks: |
    All for You | | | 3 | sunny, playful | love
    Ghana Freedom | 1957 | | 3 | happy, hopeful | freedom, history
    Day by Day | | | 3 | warm, nostalgic
- name: Chief Stephen Osita Osadebe
  aliases: [Osita Osadebe]
  country: NG
  language: ig
  voice: male
  fame: 2
  genres: [world, highlife]
  moods: [warm, mellow]
  instruments: [trumpet, electric guitar]
  sound: unhurried Igbo highlife with muted trumpet and fatherly proverbs
  kin: [The Cavemen., E.T. Mensah, King Sunny Adé, Pat Thomas, Orchestra Baobab, Franco]
  beyond: [Prince Nico Mbarga]
  tracks: |
    Osondi Owendi | 1984 | Osondi Owendi | 3 | warm, hypnotic
    Kedu America | 1996 | Kedu America | 3 | sunny, mellow | travel
- name: King Sunny Adé
  country: NG
  language: yo
  voice: male
  fame: 3
  genres: [world, juju, highlife]
  moods: [hypnotic, sunny]
  instruments: [percussion, electric guitar]
  sound: talking drums, pedal steel and a shimmering lattice of guitars
  kin: [Chief Stephen Osita Osadebe, Fela Kuti, Tony Allen, The Lijadu Sisters, Franco, Youssou N'Dour]
  beyond: [Ebenezer Obey]
  tracks: |
    Ja Funmi | 1982 | Juju Music | 3 | hypnotic, warm
    365 Is My Number / The Message | 1982 | Juju Music | 4 | groovy, hypnotic
    Synchro System | 1983 | Synchro System | 3 | groovy, hypnotic
- name: William Onyeabor
  country: NG
  language: en
  voice: male
  fame: 2
  genres: [world, funk, synth-funk, afro-funk]
  moods: [groovy, quirky]
  instruments: [synthesizer]
  sound: homemade synthesizer funk with cheerful warnings about war and love
  kin: [Francis Bebey, Ibibio Sound Machine, The Lijadu Sisters, Fela Kuti, Orchestre Poly-Rythmo de Cotonou, Manu Dibango, WITCH]
  tracks: |
    Fantastic Man | 1979 | Tomorrow | 3 | groovy, playful | love
    Atomic Bomb | 1978 | Atomic Bomb | 3 | hypnotic, quirky
    Good Name | 1983 | Good Name | 4 | danceable, quirky | money
- name: The Lijadu Sisters
  country: NG
  language: yo
  voice: female
  fame: 2
  genres: [afrobeat, funk, reggae, afro-funk]
  moods: [groovy, warm]
  sound: twin voices in unison over fuzz guitar and Yoruba drums
  kin: [William Onyeabor, Fela Kuti, Ibibio Sound Machine, King Sunny Adé, Lady Donli, Amanaz, Angélique Kidjo]
  tracks: |
    Come On Home | 1979 | Horizon Unlimited | 3 | groovy, warm | longing
    Life's Gone Down Low | 1976 | Danger | 2 | mellow, bittersweet | | language en
    Danger | 1976 | Danger | 4 | groovy, raw | love | language en
- name: Orchestre Poly-Rythmo de Cotonou
  aliases: [T.P. Orchestre Poly-Rythmo]
  country: BJ
  language: fon
  voice: male
  fame: 2
  genres: [world, afrobeat, funk, afro-funk]
  moods: [groovy, raw, psychedelic]
  sound: vodun rhythms wired to scratchy funk guitar and wheezing organ
  kin: [Ebo Taylor, Fela Kuti, Gyedu-Blay Ambolley, William Onyeabor, Orchestra Baobab, Antibalas, WITCH]
  tracks: |
    Gbeti Madjro | | | 5 | raw, groovy
    Se Ba Ho | | | 4 | hypnotic, psychedelic
    Aihe Ni Kpe We | | | 4 | groovy, danceable
- name: Osibisa
  country: GH
  language: en
  voice: male
  fame: 2
  genres: [world, highlife, funk rock, afro-rock]
  moods: [happy, energetic]
  sound: criss-cross highlife rhythms blown up to festival-rock size
  kin: [Manu Dibango, Hugh Masekela, Ebo Taylor, Santana, Fela Kuti, Cymande, Pat Thomas]
  tracks: |
    Sunshine Day | 1975 | Welcome Home | 4 | sunny, happy | party
    Woyaya | 1971 | Woyaya | 2 | hopeful, spiritual | perseverance
    Music for Gong Gong | 1971 | Osibisa | 5 | energetic, groovy | | instrumental
- name: Manu Dibango
  country: CM
  language: dua
  voice: male
  fame: 3
  genres: [world, makossa, jazz-funk, afro-funk, afro-jazz]
  moods: [groovy, danceable]
  instruments: [saxophone]
  sound: honking saxophone and muttered chants that helped spark disco
  kin: [Fela Kuti, Hugh Masekela, Osibisa, Tony Allen, Francis Bebey, Gyedu-Blay Ambolley, Angélique Kidjo]
  tracks: |
    Soul Makossa | 1972 | Soul Makossa | 4 | groovy, danceable | dancing
    New Bell | 1972 | Soul Makossa | 4 | groovy, hypnotic
    Big Blow | 1976 | | 4 | danceable, energetic
- name: Francis Bebey
  country: CM
  language: fr
  voice: male
  fame: 2
  genres: [world, electronic, makossa]
  moods: [quirky, hypnotic]
  sound: thumb piano, one-note flute and drum machines with wry storytelling
  kin: [William Onyeabor, Manu Dibango, Hailu Mergia, Konono N°1, Meridian Brothers, Bonga]
  beyond: [Pierre Akendengué]
  tracks: |
    The Coffee Cola Song | 1982 | | 3 | quirky, playful | money | language en
    Sanza Nocturne | | Psychedelic Sanza 1982-1984 | 2 | hypnotic, nocturnal
    Agatha | | | 3 | funny, sunny | storytelling
- name: Angélique Kidjo
  country: BJ
  language: yo
  voice: female
  fame: 3
  genres: [world, afropop, funk, worldbeat]
  moods: [uplifting, energetic]
  sound: a clarion voice joining Beninese chant to funk and pop
  kin: [Miriam Makeba, Youssou N'Dour, Fatoumata Diawara, Oumou Sangaré, Salif Keita, Femi Kuti, Ibibio Sound Machine]
  tracks: |
    Agolo | 1994 | Ayé | 4 | uplifting, danceable | nature
    Wombo Lombo | 1996 | Fifa | 4 | danceable, happy | dancing
    Batonga | 1991 | Logozo | 4 | groovy, confident
- name: Ibibio Sound Machine
  country: GB
  language: ibb
  voice: female
  fame: 2
  genres: [afrobeat, electronic, disco]
  moods: [danceable, energetic]
  instruments: [synthesizer, brass]
  sound: Nigerian folk tales belted over post-punk synths and brass
  kin: [William Onyeabor, The Lijadu Sisters, Angélique Kidjo, Obongjayar, Antibalas, Nu Genea, Bomba Estéreo]
  tracks: |
    Give Me a Reason | 2017 | Uyai | 5 | danceable, energetic | freedom
    Protection from Evil | 2022 | Electricity | 4 | tense, hypnotic
    Wanna Come Down | 2019 | Doko Mien | 4 | groovy, danceable
- name: Burna Boy
  country: NG
  language: en
  voice: male
  fame: 4
  genres: [afrobeats, dancehall, afropop]
  moods: [confident, groovy]
  sound: a gravelly baritone fusing Fela's swagger with dancehall bounce
  kin: [Wizkid, Davido, Asake, Omah Lay, Rema, Fela Kuti, Popcaan, Tems, Obongjayar, Lady Donli]
  tracks: |
    Last Last | 2022 | Love, Damini | 3 | bittersweet, anthemic | heartbreak, drinking | explicit
    Ye | 2018 | Outside | 3 | anthemic, confident | money
    On the Low | 2018 | African Giant | 3 | sensual, smooth | desire
    Anybody | 2019 | African Giant | 3 | groovy, confident
    City Boys | 2023 | I Told Them... | 4 | confident, danceable | money | explicit
    Gbona | 2018 | African Giant | 3 | groovy, sunny | dancing
    It's Plenty | 2022 | Love, Damini | 3 | uplifting, warm | party
    Wetin Man Go Do | 2019 | African Giant | 2 | reflective, mellow | work | deep
- name: Wizkid
  country: NG
  language: en
  voice: male
  fame: 4
  genres: [afrobeats, afropop, r&b]
  moods: [smooth, sensual]
  sound: featherlight melodies gliding over warm, unhurried Lagos grooves
  kin: [Burna Boy, Davido, Tems, Rema, Omah Lay, Tiwa Savage, Asake, Obongjayar, Lady Donli]
  tracks: |
    Essence | 2020 | Made in Lagos | 2 | sensual, smooth | desire | with Tems
    Ojuelegba | 2014 | Ayo | 3 | warm, hopeful | perseverance, city
    Joro | 2019 | | 3 | hypnotic, sensual | love
    Come Closer | 2017 | Sounds from the Other Side | 3 | danceable, nocturnal | desire | with Drake
    Ginger | 2020 | Made in Lagos | 3 | groovy, smooth | desire | with Burna Boy
- name: Davido
  country: NG
  language: en
  voice: male
  fame: 4
  genres: [afrobeats, afropop, pop]
  moods: [danceable, happy]
  sound: hoarse, big-hearted hooks about love and lavish spending
  kin: [Wizkid, Burna Boy, Asake, Tiwa Savage, Fireboy DML, Rema, Focalistic]
  tracks: |
    Fall | 2017 | A Good Time | 3 | romantic, danceable | love, money
    If | 2017 | A Good Time | 3 | romantic, groovy | love, money
    UNAVAILABLE | 2023 | Timeless | 4 | danceable, confident | | with Musa Keys; genre amapiano
    FEEL | 2023 | Timeless | 4 | uplifting, danceable
- name: Tems
  country: NG
  language: en
  voice: female
  fame: 4
  genres: [r&b, afrobeats, alternative r&b, alté]
  moods: [smooth, reflective]
  sound: a deep, grainy voice drifting over spacious Lagos soul
  kin: [Ayra Starr, Wizkid, Omah Lay, Amaarae, Tyla, Lady Donli, SZA]
  tracks: |
    Free Mind | 2020 | For Broken Ears | 2 | reflective, smooth | mental health, freedom
    Higher | 2020 | For Broken Ears | 2 | melancholic, sparse | heartbreak
    Love Me JeJe | 2024 | Born in the Wild | 3 | sunny, warm | love
    Me & U | 2023 | Born in the Wild | 3 | spiritual, smooth | faith
    Damages | 2020 | For Broken Ears | 3 | confident, groovy | heartbreak
- name: Rema
  country: NG
  language: en
  voice: male
  fame: 4
  genres: [afrobeats, afropop, pop]
  moods: [danceable, sensual]
  sound: curling, Indian-tinged melodies over sleek rave-ready afrobeats
  kin: [Ayra Starr, Fireboy DML, Omah Lay, CKay, Wizkid, Asake, Burna Boy, Obongjayar, Lady Donli]
  tracks: |
    Calm Down | 2022 | Rave & Roses | 3 | danceable, romantic | desire
    Dumebi | 2019 | Rema | 4 | playful, danceable | desire
    Soundgasm | 2021 | Rave & Roses | 3 | sensual, smooth | desire | explicit
    OZEBA | 2024 | HEIS | 5 | energetic, aggressive
- name: Asake
  country: NG
  language: yo
  voice: male
  fame: 3
  genres: [afrobeats, amapiano, afropop]
  moods: [energetic, spiritual]
  sound: fuji-style crowd choruses and violins over rattling log drums
  kin: [Burna Boy, Davido, Rema, Wizkid, Fireboy DML, Focalistic]
  beyond: [Olamide]
  tracks: |
    Lonely At The Top | 2023 | Work of Art | 3 | reflective, mellow | loneliness, money
    Joha | 2022 | Mr. Money With The Vibe | 4 | danceable, energetic
    Terminator | 2022 | Mr. Money With The Vibe | 3 | groovy, confident | desire
    Amapiano | 2023 | Work of Art | 4 | danceable, confident | party | with Olamide
- name: Ayra Starr
  country: NG
  language: en
  voice: female
  fame: 3
  genres: [afrobeats, afropop, r&b]
  moods: [confident, danceable]
  sound: husky, self-assured coming-of-age anthems with a Lagos bounce
  kin: [Tems, Tyla, Rema, Tiwa Savage, Amaarae, Fireboy DML, CKay]
  tracks: |
    Rush | 2022 | | 3 | confident, uplifting | self-belief
    Bloody Samaritan | 2021 | 19 & Dangerous | 3 | confident, groovy | self-belief
    Commas | 2024 | The Year I Turned 21 | 3 | sunny, hopeful | money, faith
- name: Omah Lay
  country: NG
  language: en
  voice: male
  fame: 3
  genres: [afrobeats, r&b, afropop]
  moods: [melancholic, smooth]
  sound: murmured confessions of lust and depression over soft percussion
  kin: [Fireboy DML, CKay, Rema, Tems, Wizkid, Burna Boy]
  beyond: [Victony]
  tracks: |
    soso | 2022 | Boy Alone | 3 | melancholic, hypnotic | mental health
    understand | 2021 | Boy Alone | 3 | bittersweet, smooth | heartbreak
    Bad Influence | 2020 | Get Layd | 2 | melancholic, nocturnal | addiction
- name: Fireboy DML
  country: NG
  language: en
  voice: male
  fame: 3
  genres: [afrobeats, r&b, afropop]
  moods: [romantic, smooth]
  sound: sweet, lovestruck tenor melodies over lilting guitar grooves
  kin: [Omah Lay, Rema, CKay, Asake, Wizkid, Ayra Starr]
  beyond: [Joeboy]
  tracks: |
    Peru | 2021 | Playboy | 3 | danceable, smooth | desire
    Jealous | 2019 | Laughter, Tears & Goosebumps | 3 | romantic, warm | love
    Vibration | 2019 | Laughter, Tears & Goosebumps | 3 | romantic, sunny | love
- name: CKay
  country: NG
  language: en
  voice: male
  fame: 3
  genres: [afrobeats, r&b, afropop]
  moods: [romantic, mellow]
  sound: whispery, lovesick afrobeats built on gentle guitar loops
  kin: [Omah Lay, Fireboy DML, Rema, Ayra Starr, Wizkid, Amaarae]
  beyond: [Oxlade]
  tracks: |
    love nwantiti (ah ah ah) | 2019 | CKay the First | 2 | romantic, hypnotic | love
    Emiliana | 2021 | Sad Romance | 3 | romantic, smooth | longing
    Felony | 2021 | Boyfriend | 3 | smooth, sensual | love
- name: Tiwa Savage
  country: NG
  language: en
  voice: female
  fame: 3
  genres: [afrobeats, r&b, afropop]
  moods: [smooth, confident]
  sound: silky R&B phrasing in Yoruba and pidgin over club grooves
  kin: [Ayra Starr, Wizkid, Davido, Tems, Tyla, Fireboy DML, Yemi Alade]
  tracks: |
    All Over | 2017 | Sugarcane | 3 | romantic, sunny | love
    Somebody's Son | 2021 | Water & Garri | 3 | hopeful, smooth | longing | with Brandy
    Koroba | 2020 | Celia | 4 | danceable, confident | money
- name: Amaarae
  country: GH
  language: en
  voice: female
  fame: 3
  genres: [afrobeats, alternative r&b, pop, alté]
  moods: [sensual, playful]
  sound: helium whispers and brazen come-ons over shape-shifting club pop
  kin: [Lady Donli, Tems, Ayra Starr, Obongjayar, Tyla, Kali Uchis, Rema]
  tracks: |
    SAD GIRLZ LUV MONEY | 2020 | The Angel You Don't Know | 3 | confident, danceable | money | with Moliy; explicit
    Angels in Tibet | 2023 | Fountain Baby | 4 | sensual, danceable | desire | explicit
    Reckless & Sweet | 2023 | Fountain Baby | 3 | smooth, sensual | money, desire
- name: The Cavemen.
  country: NG
  language: ig
  voice: male
  fame: 2
  genres: [highlife, soul, afropop]
  moods: [warm, mellow]
  sound: two brothers reviving Igbo highlife with falsetto and rubbery bass
  kin: [Chief Stephen Osita Osadebe, Lady Donli, Pat Thomas, Sauti Sol, Ebo Taylor, E.T. Mensah, Obongjayar]
  tracks: |
    Anita | 2020 | ROOTS | 3 | sunny, groovy | love
    Osondu | 2019 | ROOTS | 3 | warm, groovy
    Bolo Bolo | 2020 | ROOTS | 3 | playful, warm
- name: Lady Donli
  country: NG
  language: en
  voice: female
  fame: 1
  genres: [afropop, neo soul, highlife, alté]
  moods: [warm, playful]
  sound: breezy Abuja soul steeped in old highlife records
  kin: [The Cavemen., Amaarae, Tems, Obongjayar, The Lijadu Sisters, Ayra Starr, Sauti Sol]
  tracks: |
    Cash | 2019 | Enjoy Your Life | 3 | playful, groovy | money
    Corner | 2019 | Enjoy Your Life | 3 | groovy, warm
    Hello Lady | 2023 | Pan African Rockstar | 4 | confident, groovy
- name: Obongjayar
  country: NG
  language: en
  voice: male
  fame: 2
  genres: [alternative r&b, afrobeat, art pop]
  moods: [passionate, groovy]
  sound: a voice flipping from growl to falsetto over restless percussion
  kin: [Amaarae, Ibibio Sound Machine, Little Simz, Lady Donli, Tems, Sampha, The Cavemen.]
  tracks: |
    Message in a Hammer | 2021 | Some Nights I Dream of Doors | 4 | angry, tense | protest
    Tinko Tinko (Don't Play Me for a Fool) | 2022 | Some Nights I Dream of Doors | 3 | groovy, bittersweet | love
    Just Cool | 2023 | | 4 | groovy, uplifting
- name: Sauti Sol
  country: KE
  language: sw
  voice: male
  fame: 3
  genres: [world, afropop, r&b, afro-soul]
  moods: [warm, romantic]
  sound: creamy Swahili harmonies over bright Nairobi guitar pop
  kin: [The Cavemen., Davido, Fally Ipupa, Tiwa Savage, Fireboy DML, Oliver Mtukudzi, Burna Boy]
  tracks: |
    Suzanna | 2020 | Midnight Train | 3 | sunny, playful | longing | language en
    Sura Yako | 2014 | Live and Die in Afrika | 4 | happy, danceable | love, wedding
    Kuliko Jana | 2016 | | 1 | spiritual, warm | faith
- name: Tyla
  country: ZA
  language: en
  voice: female
  fame: 4
  genres: [pop, amapiano, afrobeats, r&b]
  moods: [sensual, danceable]
  sound: breathy R&B hooks poured over Johannesburg log drums
  kin: [Ayra Starr, Tems, Uncle Waffles, Amaarae, Sha Sha, Rema, Rihanna]
  tracks: |
    Water | 2023 | TYLA | 3 | sensual, danceable | desire
    Truth or Dare | 2023 | TYLA | 3 | smooth, confident | heartbreak
    Jump | 2024 | TYLA | 4 | danceable, confident | dancing | with Gunna; with Skillibeng; explicit
    PUSH 2 START | 2024 | TYLA + | 3 | sensual, groovy | desire
- name: Kabza De Small
  country: ZA
  language: zu
  voice: mixed
  fame: 3
  genres: [amapiano, house, deep house]
  moods: [hypnotic, groovy]
  sound: patient, soulful piano chords and deep log-drum drops
  kin: [Kelvin Momo, Sha Sha, Focalistic, Uncle Waffles, Master KG, DJ Maphorisa, Black Coffee]
  tracks: |
    Sponono | 2020 | I Am the King of Amapiano: Sweet & Dust | 3 | smooth, groovy | love | with Wizkid; with Burna Boy
    Imithandazo | 2023 | Isimo | 3 | spiritual, hypnotic | faith | with Mthunzi
    Asibe Happy | 2021 | | 3 | warm, romantic | love | with DJ Maphorisa; with Ami Faku
- name: Uncle Waffles
  country: SZ
  language: zu
  voice: mixed
  fame: 2
  genres: [amapiano, house, electronic]
  moods: [danceable, hypnotic]
  sound: whistles, chants and hard log drums built for dance circles
  kin: [Kabza De Small, Focalistic, Tyla, Kelvin Momo, Master KG, Asake, Sha Sha]
  tracks: |
    Tanzania | 2022 | Red Dragon | 4 | hypnotic, danceable | | with Tony Duardo
    Yahyuppiyah | 2023 | Asylum | 4 | energetic, danceable | party
    Wadibusa | 2024 | | 4 | danceable, hypnotic
- name: Focalistic
  country: ZA
  language: nso
  voice: male
  fame: 2
  genres: [amapiano, house, hip hop]
  moods: [energetic, danceable]
  sound: barked Pretoria street slang riding booming amapiano bass
  kin: [Kabza De Small, Uncle Waffles, Asake, Davido, Master KG, Kelvin Momo, DJ Maphorisa]
  tracks: |
    Ke Star | 2020 | | 4 | danceable, confident | party | with Vigro Deep
    Champion Sound | 2021 | | 4 | danceable, triumphant | | with Davido
- name: Sha Sha
  country: ZW
  language: zu
  voice: female
  fame: 2
  genres: [amapiano, deep house, soul, afro-soul]
  moods: [smooth, romantic]
  sound: aching, honeyed vocals floating above slow-burning amapiano
  kin: [Kabza De Small, Kelvin Momo, Tyla, Master KG, Uncle Waffles, Tems]
  beyond: [Ami Faku]
  tracks: |
    Tender Love | 2019 | Blossom | 3 | tender, smooth | love | with DJ Maphorisa; with Kabza De Small
    Woza | 2020 | | 3 | groovy, warm
- name: Master KG
  country: ZA
  language: zu
  voice: mixed
  fame: 3
  genres: [house, afro house, afropop]
  moods: [uplifting, danceable]
  sound: gospel-sized Limpopo house that set the world line dancing
  kin: [Kabza De Small, Sha Sha, Brenda Fassie, Focalistic, Uncle Waffles, Davido, Black Coffee]
  tracks: |
    Jerusalema | 2019 | Jerusalema | 4 | uplifting, spiritual, danceable | faith, home | with Nomcebo Zikode; voice female
    Skeleton Move | 2018 | Skeleton Move | 4 | danceable, happy | dancing | with Zanda Zakuza
- name: Kelvin Momo
  country: ZA
  language: zu
  voice: mixed
  fame: 2
  genres: [amapiano, deep house, house]
  moods: [mellow, hypnotic]
  sound: long, jazzy, late-night amapiano that never raises its voice
  kin: [Kabza De Small, Sha Sha, Uncle Waffles, Focalistic, Master KG, Black Coffee]
  beyond: [De Mthuda]
  tracks: |
    Abantu Bethu | 2020 | Momo's Private School | 3 | mellow, hypnotic
    Sukakude | 2023 | Kurhula | 3 | smooth, nocturnal | | with Babalwa M
- name: DJ Maphorisa
  country: ZA
  language: zu
  voice: mixed
  fame: 3
  genres: [electronic, amapiano, gqom]
  moods: [hypnotic, danceable]
  sound: log-drum hits crowded with guest singers
  kin: [Kabza De Small, Focalistic, Uncle Waffles, Sha Sha, Kelvin Momo, Black Coffee]
  tracks: |
    Izolo | 2021 | | 3 | hypnotic | | with Tyler ICU
    Midnight Starring | 2017 | Blaqboy Music Presents Gqom Wave | 4 | danceable | party | with Busiswa; with Moonchild Sanelly
    Ba Straata | 2022 | Ba Straata | 3 | groovy | | with Visca
- name: Diamond Platnumz
  country: TZ
  language: sw
  voice: male
  fame: 3
  genres: [afropop, bongo flava]
  moods: [romantic, danceable]
  sound: sweet Swahili pleading over lilting club beats
  kin: [Sauti Sol, Davido, Fally Ipupa, Wizkid, Yemi Alade, Burna Boy]
  tracks: |
    Jeje | 2020 | | 3 | sensual | desire
    Number One | 2013 | | 4 | happy | love
    Waah! | 2020 | | 4 | danceable | | with Koffi Olomide
- name: Yemi Alade
  country: NG
  language: en
  voice: female
  fame: 3
  genres: [afropop, afrobeats]
  moods: [confident, danceable]
  sound: comic, commanding dance pop with a highlife lilt
  kin: [Tiwa Savage, Davido, Angélique Kidjo, Diamond Platnumz, Ayra Starr, Wizkid]
  tracks: |
    Johnny | 2013 | King of Queens | 4 | playful | heartbreak
    Oh My Gosh | 2018 | | 3 | romantic | love
    Shekere | 2019 | Woman of Steel | 4 | danceable | dancing | with Angélique Kidjo
- name: Sarkodie
  country: GH
  language: ak
  voice: male
  fame: 3
  genres: [hip hop, hiplife, afrobeats]
  moods: [confident, danceable]
  sound: machine-gun Twi verses over azonto and highlife
  kin: [Burna Boy, Davido, Wizkid, Gyedu-Blay Ambolley, Asake, J Hus]
  tracks: |
    Adonai | 2014 | Sarkology | 4 | uplifting | faith | with Castro
    U Go Kill Me | 2011 | | 4 | danceable | dancing | with E.L
    Can't Let You Go | 2018 | Black Love | 3 | romantic | love | with King Promise
- name: Buraka Som Sistema
  country: PT
  language: pt
  voice: mixed
  fame: 2
  genres: [electronic, kuduro]
  moods: [energetic, danceable]
  sound: Angolan street rhythms at Lisbon rave volume
  kin: [M.I.A., Major Lazer, Bomba Estéreo, "Konono N°1", The Bug, Basement Jaxx]
  tracks: |
    Kalemba (Wegue Wegue) | 2008 | Black Diamond | 5 | energetic | dancing
    Sound of Kuduro | 2008 | Black Diamond | 5 | aggressive | dancing | with M.I.A.
    Hangover (BaBaBa) | 2011 | Komba | 5 | playful | party
