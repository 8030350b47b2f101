- name: Frank Ocean
  country: US
  language: en
  voice: male
  fame: 5
  genres: [r&b, alternative r&b, neo soul]
  moods: [bittersweet, dreamy, nostalgic]
  sound: elliptical memories of cars and first loves in near-drumless haze
  kin: [Blood Orange, Daniel Caesar, SZA, "Tyler, The Creator", Steve Lacy, Dijon, Sampha, Solange, Miguel, Nick Hakim, Moses Sumney]
  tracks: |
    Pink + White | 2016 | Blonde | 3 | dreamy, warm | love, growing up
    Thinkin Bout You | 2012 | channel ORANGE | 2 | tender, bittersweet | longing
    Nights | 2016 | Blonde | 3 | nocturnal, reflective | night, work | explicit
    Ivy | 2016 | Blonde | 2 | nostalgic, bittersweet | heartbreak, growing up | explicit
    Self Control | 2016 | Blonde | 1 | sad, tender | longing, summer
    Lost | 2012 | channel ORANGE | 4 | groovy, bittersweet | travel, crime
    Pyramids | 2012 | channel ORANGE | 3 | epic, nocturnal | storytelling | explicit
    White Ferrari | 2016 | Blonde | 1 | sparse, nostalgic | love, road
    Seigfried | 2016 | Blonde | 1 | ethereal, lonely | identity | explicit; deep
- name: The Weeknd
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [r&b, alternative r&b, pop, synth-pop]
  moods: [nocturnal, dark, sensual]
  sound: an angelic tenor narrating numb excess under neon synths
  kin: [Drake, Miguel, Brent Faiyaz, Frank Ocean, Bryson Tiller, Don Toliver, Michael Jackson, Tinashe, Rochelle Jordan]
  tracks: |
    Blinding Lights | 2019 | After Hours | 5 | energetic, nocturnal | longing, night | genre synth-pop
    Starboy | 2016 | Starboy | 4 | confident, nocturnal | money | explicit; with Daft Punk
    Save Your Tears | 2020 | After Hours | 3 | bittersweet, danceable | heartbreak | genre synth-pop
    The Hills | 2015 | Beauty Behind the Madness | 3 | dark, heavy | desire | explicit
    Can't Feel My Face | 2015 | Beauty Behind the Madness | 4 | danceable, groovy | addiction
    Die for You | 2016 | Starboy | 2 | passionate, romantic | love
    Earned It | 2014 | Beauty Behind the Madness | 2 | sensual, cinematic | desire | from Fifty Shades of Grey
    Wicked Games | 2011 | House of Balloons | 2 | dark, sensual | desire, addiction | explicit
    The Morning | 2011 | House of Balloons | 2 | nocturnal, dreamy | money, party | explicit; deep
- name: SZA
  country: US
  language: en
  voice: female
  fame: 5
  genres: [r&b, alternative r&b, contemporary r&b, neo soul]
  moods: [bittersweet, dreamy, sensual]
  sound: rambling, brutally honest insecurities in curling, conversational melodies
  kin: [Summer Walker, Frank Ocean, Jhené Aiko, Kehlani, Ari Lennox, Ravyn Lenae, Kali Uchis, Solange, Yaya Bey, Rochelle Jordan]
  tracks: |
    Kill Bill | 2022 | SOS | 3 | bittersweet, dreamy | revenge, heartbreak
    Snooze | 2022 | SOS | 2 | romantic, smooth | love | explicit
    Good Days | 2020 | SOS | 2 | dreamy, hopeful | perseverance | explicit
    The Weekend | 2017 | Ctrl | 2 | sensual, smooth | desire | explicit
    Saturn | 2024 | SOS Deluxe: LANA | 2 | dreamy, melancholic | space, mental health
    Love Galore | 2017 | Ctrl | 2 | smooth, nocturnal | desire | explicit; with Travis Scott
    Nobody Gets Me | 2022 | SOS | 2 | sad, tender | heartbreak | explicit
    Prom | 2017 | Ctrl | 4 | bittersweet, danceable | growing up | deep
    20 Something | 2017 | Ctrl | 1 | reflective, sparse | growing up | explicit; deep
- name: Solange
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, alternative r&b, neo soul]
  moods: [dreamy, reflective, smooth]
  sound: airy meditations on Black life over spacious, looping jazz-funk
  kin: [Blood Orange, Kelela, Erykah Badu, Jamila Woods, Sampha, Frank Ocean, KeiyaA, Minnie Riperton]
  tracks: |
    Cranes in the Sky | 2016 | A Seat at the Table | 2 | melancholic, ethereal | mental health
    Losing You | 2012 | True | 4 | bittersweet, danceable | heartbreak
    Don't Touch My Hair | 2016 | A Seat at the Table | 2 | smooth, reflective | identity | with Sampha
    Almeda | 2019 | When I Get Home | 3 | hypnotic, confident | identity | explicit; with Playboi Carti
    Binz | 2019 | When I Get Home | 3 | playful, sunny | money | explicit
- name: Miguel
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, contemporary r&b]
  moods: [sensual, passionate, psychedelic]
  sound: rock-star seduction through fuzzy guitars and California haze
  kin: [Frank Ocean, The Weeknd, Usher, Maxwell, Anderson .Paak, Daniel Caesar, Prince, Nick Hakim, Moses Sumney]
  tracks: |
    Sure Thing | 2010 | All I Want Is You | 2 | romantic, smooth | love
    Adorn | 2012 | Kaleidoscope Dream | 3 | romantic, sensual | love
    Sky Walker | 2017 | War & Leisure | 3 | sunny, mellow | party | explicit; with Travis Scott
    Coffee | 2015 | Wildheart | 3 | sensual, dreamy | desire, morning
- name: Daniel Caesar
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, neo soul]
  moods: [tender, romantic, mellow]
  sound: lapsed-choirboy love songs over slow guitar and gospel chords
  kin: [Frank Ocean, H.E.R., Giveon, Charlotte Day Wilson, Brent Faiyaz, Steve Lacy, D'Angelo]
  tracks: |
    Best Part | 2017 | Freudian | 1 | romantic, tender | love | with H.E.R.
    Get You | 2016 | Freudian | 2 | sensual, romantic | love | with Kali Uchis
    Japanese Denim | 2016 | | 2 | mellow, bittersweet | love | explicit
    Always | 2023 | NEVER ENOUGH | 2 | tender, bittersweet | longing
- name: H.E.R.
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, alternative r&b]
  moods: [smooth, tender, nocturnal]
  sound: dusky slow-burn confessions with her own bluesy guitar
  kin: [Daniel Caesar, Alicia Keys, Summer Walker, Jhené Aiko, Snoh Aalegra, Kehlani, Jazmine Sullivan, Charlotte Day Wilson, Yaya Bey]
  tracks: |
    Focus | 2016 | H.E.R. Volume 1 | 1 | dreamy, melancholic | longing
    Damage | 2020 | Back of My Mind | 2 | smooth, bittersweet | love
    Hard Place | 2018 | I Used to Know Her | 2 | passionate, sad | heartbreak
    Could've Been | 2018 | I Used to Know Her | 2 | nocturnal, melancholic | longing | with Bryson Tiller
- name: Jhené Aiko
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, alternative r&b, contemporary r&b]
  moods: [dreamy, sensual, calm]
  sound: sharp words in a tiny, tranquil voice over singing bowls
  kin: [SZA, Kehlani, Summer Walker, H.E.R., Tinashe, Aaliyah, Kali Uchis, Yaya Bey, Rochelle Jordan]
  tracks: |
    Sativa | 2017 | Trip | 2 | dreamy, sensual | desire | explicit; with Swae Lee
    The Worst | 2013 | Sail Out | 2 | melancholic, smooth | heartbreak | explicit
    While We're Young | 2017 | Trip | 2 | romantic, dreamy | love | explicit
    Eternal Sunshine | 2014 | Souled Out | 1 | calm, nostalgic | death
- name: Summer Walker
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, alternative r&b, trap soul]
  moods: [sensual, melancholic, nocturnal]
  sound: fed-up Atlanta oversharing over soft guitar and trap drums
  kin: [SZA, Jhené Aiko, Ari Lennox, Bryson Tiller, Kehlani, H.E.R., Brent Faiyaz, Yaya Bey, Rochelle Jordan]
  tracks: |
    Girls Need Love | 2018 | Last Day of Summer | 2 | sensual, nocturnal | desire | explicit
    Playing Games | 2019 | Over It | 2 | smooth, bittersweet | love | explicit
    Session 32 | 2018 | Last Day of Summer | 1 | sad, sparse | heartbreak | explicit
    No Love | 2021 | Still Over It | 2 | smooth, bittersweet | heartbreak | explicit; with SZA
- name: Brent Faiyaz
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, contemporary r&b, trap soul]
  moods: [nocturnal, smooth, sensual]
  sound: sweetly sung callousness over sparse, after-hours beats
  kin: [Bryson Tiller, Giveon, Frank Ocean, The Weeknd, Summer Walker, Daniel Caesar, Drake, Nick Hakim, Moses Sumney]
  tracks: |
    Clouded | 2020 | Fuck the World | 2 | nocturnal, mellow | money | explicit
    DEAD MAN WALKING | 2020 | WASTELAND | 2 | dark, smooth | party | explicit
    Trust | 2018 | Lost | 2 | mellow, reflective | friendship | explicit
    ALL MINE | 2022 | WASTELAND | 2 | sensual, smooth | desire | explicit
- name: Bryson Tiller
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, alternative r&b, trap, trap soul]
  moods: [nocturnal, smooth, melancholic]
  sound: half-rapped apologies over trap drums and submerged nineties samples
  kin: [Drake, Brent Faiyaz, Summer Walker, H.E.R., The Weeknd, Jodeci, Rochelle Jordan, PARTYNEXTDOOR]
  tracks: |
    Don't | 2015 | T R A P S O U L | 2 | nocturnal, smooth | desire | explicit
    Exchange | 2015 | T R A P S O U L | 2 | melancholic, smooth | longing | explicit
    Whatever She Wants | 2024 | Bryson Tiller | 3 | confident, nocturnal | money | explicit
- name: Kehlani
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, contemporary r&b, pop, trap soul]
  moods: [smooth, sensual, warm]
  sound: open-hearted Oakland straight talk with turn-of-the-millennium harmonies
  kin: [SZA, Jhené Aiko, Victoria Monét, Tinashe, H.E.R., Summer Walker, Brandy, Yaya Bey, Rochelle Jordan]
  tracks: |
    Folded | 2025 | | 2 | smooth, bittersweet | longing
    Nights Like This | 2019 | While We Wait | 3 | nocturnal, bittersweet | heartbreak | explicit; with Ty Dolla $ign
    Honey | 2017 | | 1 | tender, warm | love
    Gangsta | 2016 | Suicide Squad: The Album | 2 | dark, sensual | desire | from Suicide Squad
- name: Kali Uchis
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, alternative r&b, neo soul, latin pop]
  moods: [dreamy, sensual, smooth]
  sound: languid bilingual glamour steeped in lowrider oldies and bolero
  kin: [SZA, Steve Lacy, Ravyn Lenae, "Tyler, The Creator", Jorja Smith, The Internet, Amy Winehouse, Charlotte Day Wilson, Yaya Bey]
  tracks: |
    telepatía | 2020 | Sin Miedo (del Amor y Otros Demonios) | 3 | dreamy, sensual | longing | language es
    After the Storm | 2018 | Isolation | 3 | groovy, hopeful | perseverance | with Tyler, The Creator; with Bootsy Collins
    Moonlight | 2023 | Red Moon in Venus | 3 | dreamy, smooth | love, night
    I Wish you Roses | 2023 | Red Moon in Venus | 2 | lush, tender | farewell
    Dead to Me | 2018 | Isolation | 4 | confident, danceable | heartbreak
- name: Steve Lacy
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, neo soul, bedroom pop]
  moods: [groovy, bittersweet, playful]
  sound: wiry phone-recorded guitar funk with shrugging falsetto hooks
  kin: [The Internet, Frank Ocean, "Tyler, The Creator", Ravyn Lenae, Blood Orange, Daniel Caesar, Shuggie Otis]
  tracks: |
    Bad Habit | 2022 | Gemini Rights | 3 | bittersweet, groovy | longing | explicit
    Dark Red | 2017 | Steve Lacy's Demo | 3 | bittersweet, groovy | love
    Static | 2022 | Gemini Rights | 2 | melancholic, mellow | heartbreak | explicit
    C U Girl | 2015 | | 2 | mellow, romantic | longing
- name: Blood Orange
  aliases: [Dev Hynes]
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [r&b, alternative r&b, synth-pop]
  moods: [melancholic, dreamy, smooth]
  sound: wistful downtown collages of eighties drums, saxophone and street noise
  kin: [Solange, Frank Ocean, Sampha, Kelela, Steve Lacy, Dijon, Moses Sumney]
  tracks: |
    Champagne Coast | 2011 | Coastal Grooves | 3 | dreamy, bittersweet | longing
    You're Not Good Enough | 2013 | Cupid Deluxe | 3 | groovy, bittersweet | heartbreak
    Charcoal Baby | 2018 | Negro Swan | 3 | melancholic, smooth | identity
    Best to You | 2016 | Freetown Sound | 4 | bittersweet, danceable | longing | with Empress Of
- name: Kelela
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, alternative r&b, electronic]
  moods: [sensual, nocturnal, atmospheric]
  sound: liquid nineties vocal runs over steely underground club production
  kin: [Rochelle Jordan, FKA twigs, Solange, Tinashe, Aaliyah, Sampha, serpentwithfeet]
  tracks: |
    LMK | 2017 | Take Me Apart | 4 | confident, nocturnal | desire | explicit
    Rewind | 2015 | Hallucinogen | 4 | danceable, sensual | desire
    Washed Away | 2022 | Raven | 1 | ethereal, calm | | genre ambient
    Contact | 2023 | Raven | 4 | sensual, danceable | party, night
- name: Sampha
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [r&b, alternative r&b, electronic, soul]
  moods: [tender, melancholic, atmospheric]
  sound: a bruised, breathy voice amid piano and skittering rhythms
  kin: [Moses Sumney, Frank Ocean, Blood Orange, Solange, serpentwithfeet, Jordan Rakei, James Blake]
  tracks: |
    (No One Knows Me) Like the Piano | 2017 | Process | 1 | tender, sad | grief, home
    Spirit 2.0 | 2023 | Lahai | 3 | hopeful, ethereal | faith
    Blood on Me | 2016 | Process | 4 | tense, passionate | mental health
- name: Janelle Monáe
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, funk, alternative r&b, psychedelic soul]
  moods: [confident, groovy, playful]
  sound: tuxedoed android funk operas about queer liberation
  kin: [Prince, Outkast, Solange, Erykah Badu, Sudan Archives, Stevie Wonder, Miguel]
  tracks: |
    Make Me Feel | 2018 | Dirty Computer | 4 | groovy, sensual | desire
    Tightrope | 2010 | The ArchAndroid | 5 | energetic, groovy | perseverance | with Big Boi
    I Like That | 2018 | Dirty Computer | 2 | confident, smooth | identity | explicit
    Cold War | 2010 | The ArchAndroid | 5 | passionate, anthemic | identity
    PrimeTime | 2013 | The Electric Lady | 2 | romantic, sensual | love | with Miguel
- name: Jorja Smith
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, neo soul]
  moods: [smooth, bittersweet, reflective]
  sound: a cool, curling Midlands voice over trip hop and garage
  kin: [Snoh Aalegra, Cleo Sol, Amy Winehouse, Kali Uchis, H.E.R., Lianne La Havas]
  beyond: [Mahalia]
  tracks: |
    Blue Lights | 2016 | Lost & Found | 2 | melancholic, nocturnal | protest, city
    Be Honest | 2019 | | 3 | sensual, danceable | desire | explicit; with Burna Boy
    Little Things | 2023 | falling or flying | 4 | danceable, playful | desire
    Don't Watch Me Cry | 2018 | Lost & Found | 1 | sad, sparse | heartbreak
- name: Giveon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, alternative r&b]
  moods: [melancholic, smooth, romantic]
  sound: a crooner's cavernous baritone lingering over old relationships
  kin: [Daniel Caesar, Brent Faiyaz, Snoh Aalegra, Sampha, H.E.R., Khalid, Frank Ocean]
  tracks: |
    Heartbreak Anniversary | 2020 | Take Time | 2 | sad, smooth | heartbreak
    Like I Want You | 2019 | Take Time | 2 | passionate, melancholic | longing
    For Tonight | 2021 | Give or Take | 2 | passionate, bittersweet | love
- name: Jazmine Sullivan
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, soul]
  moods: [passionate, raw, confident]
  sound: husky, jaw-dropping runs voicing women's unflattering truths
  kin: [Mary J. Blige, Ari Lennox, Brandy, H.E.R., Jill Scott, Ms. Lauryn Hill, Summer Walker]
  tracks: |
    Bust Your Windows | 2008 | Fearless | 3 | cinematic, angry | revenge
    Pick Up Your Feelings | 2020 | Heaux Tales | 3 | confident, passionate | heartbreak | explicit
    Let It Burn | 2015 | Reality Show | 2 | romantic, smooth | love
- name: Victoria Monét
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, funk]
  moods: [sensual, confident, groovy]
  sound: silky double entendres over live horns and seventies gloss
  kin: [Kehlani, Tinashe, Ari Lennox, Ravyn Lenae, Silk Sonic, Ciara, Janet Jackson]
  tracks: |
    On My Mama | 2023 | JAGUAR II | 3 | confident, groovy | self-belief | explicit
    Moment | 2020 | JAGUAR | 2 | sensual, lush | desire | explicit
    Alright | 2023 | JAGUAR II | 4 | danceable, confident | freedom | explicit
- name: Ravyn Lenae
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, alternative r&b, neo soul]
  moods: [dreamy, sensual, playful]
  sound: a fluttering, glassy soprano over fuzzy guitar and soft synths
  kin: [Steve Lacy, Smino, Kali Uchis, The Internet, SZA, Kelela, Minnie Riperton]
  tracks: |
    Love Me Not | 2024 | Bird's Eye | 4 | bittersweet, groovy | longing
    Sticky | 2017 | Crush | 3 | playful, groovy | desire
    Skin Tight | 2022 | HYPNOS | 2 | sensual, dreamy | desire | with Steve Lacy
- name: Dijon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, alternative r&b, indie pop]
  moods: [raw, passionate, tender]
  sound: cracked, shouted devotion captured live in a cluttered room
  kin: [Frank Ocean, Nick Hakim, Blood Orange, Daniel Caesar, Steve Lacy, Bon Iver]
  beyond: [Mk.gee]
  tracks: |
    The Dress | 2021 | Absolutely | 2 | romantic, nostalgic | longing
    Skin | 2018 | | 2 | tender, sensual | desire
    Many Times | 2021 | Absolutely | 4 | raw, passionate | heartbreak | explicit
- name: serpentwithfeet
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, alternative r&b, art pop]
  moods: [tender, spiritual, ethereal]
  sound: trembling church vibrato turned to ornate hymns of queer love
  kin: [Moses Sumney, Sampha, Kelela, Blood Orange, Sudan Archives, Frank Ocean, FKA twigs]
  tracks: |
    cherubim | 2018 | soil | 3 | passionate, spiritual | love
    Fellowship | 2021 | DEACON | 2 | warm, tender | friendship
    four ethers | 2016 | blisters | 2 | epic, passionate | love | explicit
- name: Moses Sumney
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative r&b, art pop, soul]
  moods: [ethereal, lonely, sparse]
  sound: a vaulting falsetto contemplating solitude over harp-like guitar
  kin: [serpentwithfeet, Sampha, Nick Hakim, Solange, Meshell Ndegeocello, Frank Ocean, James Blake]
  tracks: |
    Doomed | 2017 | Aromanticism | 1 | ethereal, lonely | loneliness
    Plastic | 2014 | Aromanticism | 1 | tender, sparse | identity
    Cut Me | 2020 | græ | 2 | warm, bittersweet
    Virile | 2019 | græ | 4 | epic, passionate | identity
- name: Nick Hakim
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative r&b, psychedelic soul, neo soul]
  moods: [dreamy, psychedelic, tender]
  sound: waterlogged soul ballads wobbling through tape echo
  kin: [Moses Sumney, Dijon, Shuggie Otis, D'Angelo, Jordan Rakei, Charlotte Day Wilson, Pink Siifu]
  tracks: |
    I Don't Know | 2014 | Where Will We Go, Pt. 2 | 1 | melancholic, tender | heartbreak
    Bet She Looks Like You | 2017 | Green Twins | 2 | psychedelic, romantic | love
    QADIR | 2020 | WILL THIS MAKE ME GOOD | 2 | sad, hypnotic | grief
- name: KeiyaA
  country: US
  language: en
  voice: female
  fame: 1
  genres: [r&b, alternative r&b, neo soul]
  moods: [hypnotic, reflective, raw]
  sound: self-possessed mantras layered over smudged, home-built synth loops
  kin: [Yaya Bey, Georgia Anne Muldrow, Solange, MIKE, Erykah Badu, Pink Siifu, Live]
  tracks: |
    Hvnli | 2020 | Forever, Ya Girl | 2 | hypnotic, reflective | perseverance | explicit
    I! Gits! Weary! | 2020 | Forever, Ya Girl | 2 | raw, melancholic | identity | explicit
    Rectifiya | 2020 | Forever, Ya Girl | 2 | groovy, hypnotic | desire | explicit
- name: Sudan Archives
  country: US
  language: en
  voice: female
  fame: 2
  genres: [alternative r&b, art pop, electronic]
  moods: [confident, quirky, hypnotic]
  instruments: [violin]
  sound: looped Sudanese-style fiddle riffs over restless, clapping beats
  kin: [Kelela, Solange, Janelle Monáe, serpentwithfeet, Jamila Woods, Tierra Whack, FKA twigs]
  tracks: |
    Come Meh Way | 2017 | Sudan Archives | 3 | hypnotic, playful | longing
    Selfish Soul | 2022 | Natural Brown Prom Queen | 4 | confident, danceable | identity | explicit
    Home Maker | 2022 | Natural Brown Prom Queen | 3 | groovy, lush | home | explicit
- name: Rochelle Jordan
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [r&b, alternative r&b, house]
  moods: [nocturnal, danceable, smooth]
  sound: cool whispered hooks skimming over garage and deep house
  kin: [Kelela, Tinashe, Aaliyah, Amerie, Teedra Moses, Victoria Monét, KAYTRANADA]
  tracks: |
    Lowkey | 2014 | 1021 | 2 | sensual, nocturnal | desire | explicit
    ALL ALONG | 2021 | Play with the Changes | 4 | danceable, smooth | love
    GOT EM | 2020 | Play with the Changes | 4 | danceable, confident | self-belief
- name: Charlotte Day Wilson
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [r&b, alternative r&b, soul]
  moods: [calm, melancholic, warm]
  sound: a low, woolly alto stacked into slow secular gospel
  kin: [Daniel Caesar, Cleo Sol, Snoh Aalegra, Sade, Nick Hakim, Sampha, BADBADNOTGOOD]
  tracks: |
    Work | 2016 | CDW | 1 | calm, hopeful | perseverance, love
    Mountains | 2019 | ALPHA | 2 | spiritual, passionate | longing
    Doubt | 2018 | Stone Woman | 2 | melancholic, smooth | love
- name: Snoh Aalegra
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [r&b, contemporary r&b, neo soul]
  moods: [smooth, romantic, nocturnal]
  sound: smoky, film-lit longing over soft keys and slow drums
  kin: [Sade, Jorja Smith, H.E.R., Giveon, Cleo Sol, Charlotte Day Wilson, Amy Winehouse]
  tracks: |
    I Want You Around | 2019 | Ugh, Those Feels Again | 2 | romantic, mellow | love
    Whoa | 2019 | Ugh, Those Feels Again | 2 | smooth, romantic | love
    Find Someone Like You | 2019 | Ugh, Those Feels Again | 2 | warm, lush | love
- name: Khalid
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, contemporary r&b, pop]
  moods: [mellow, warm, bittersweet]
  sound: a sleepy, sandy baritone narrating suburban teenage drift
  kin: [Daniel Caesar, Giveon, Frank Ocean, SZA, H.E.R., Post Malone, Kehlani, Nick Hakim, Moses Sumney]
  tracks: |
    Young Dumb & Broke | 2017 | American Teen | 3 | mellow, anthemic | growing up
    Location | 2016 | American Teen | 2 | mellow, smooth | desire, technology
    Better | 2018 | Suncity | 2 | smooth, romantic | love
    Talk | 2019 | Free Spirit | 3 | groovy, warm | love | with Disclosure
- name: Tinashe
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, alternative r&b, pop]
  moods: [sensual, danceable, nocturnal]
  sound: breathy, dance-trained cool over minimal, shape-shifting club beats
  kin: [Kelela, Aaliyah, Ciara, Kehlani, Rochelle Jordan, Victoria Monét, Jhené Aiko]
  tracks: |
    Nasty | 2024 | Quantum Baby | 3 | sensual, confident | desire | explicit
    2 On | 2014 | Aquarius | 3 | danceable, nocturnal | party | explicit; with ScHoolboy Q
    Bouncin | 2021 | 333 | 4 | playful, danceable | desire | explicit
- name: KAYTRANADA
  country: CA
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, house, alternative r&b]
  moods: [groovy, danceable]
  sound: off-kilter, bouncing house drums under velvet R&B guests
  kin: [Disclosure, Anderson .Paak, The Internet, J Dilla, Tom Misch, Rochelle Jordan, Moodymann]
  tracks: |
    10% | 2019 | BUBBA | 4 | groovy,confident | money | with Kali Uchis; voice female
    YOU'RE THE ONE | 2016 | 99.9% | 4 | groovy,sensual | desire | with Syd; voice female
    LITE SPOTS | 2016 | 99.9% | 4 | danceable,playful | | language pt
    GLOWED UP | 2016 | 99.9% | 3 | nocturnal,confident | | with Anderson .Paak; explicit; voice male
- name: Tom Misch
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [neo soul, nu jazz, r&b]
  moods: [mellow, groovy]
  sound: clean jazz guitar licks over sunny head-nod beats
  kin: [FKJ, Jordan Rakei, Loyle Carner, Yussef Dayes, John Mayer, Alfa Mist]
  tracks: |
    It Runs Through Me | 2018 | Geography | 3 | sunny,groovy | music | with De La Soul
    Movie | 2017 | Geography | 2 | romantic,mellow | longing
    South of the River | 2017 | Geography | 4 | danceable,sunny | city
- name: FKJ
  aliases: [French Kiwi Juice]
  country: FR
  language: en
  voice: male
  fame: 3
  genres: [electronic, nu jazz, neo soul]
  moods: [smooth, mellow]
  sound: live-looped Rhodes, saxophone and bass in slow silky layers
  kin: [Tom Misch, Jordan Rakei, KAYTRANADA, Bonobo, Kiefer, Moonchild]
  tracks: |
    Tadow | 2017 | | 2 | sensual,smooth | desire | with Masego
    Ylang Ylang | 2019 | Ylang Ylang EP | 1 | calm,dreamy | | instrumental
    Skyline | 2017 | French Kiwi Juice | 3 | groovy,sunny
- name: PARTYNEXTDOOR
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [r&b, alternative r&b, trap soul]
  moods: [nocturnal, sensual]
  sound: slurred after-hours confessions in murky reverb
  kin: [Bryson Tiller, Drake, The Weeknd, "6LACK", Brent Faiyaz, Jeremih, Ty Dolla $ign, Rochelle Jordan]
  tracks: |
    Come and See Me | 2016 | PARTYNEXTDOOR 3 | 2 | nocturnal | longing | with Drake; explicit
    Break from Toronto | 2013 | PARTYNEXTDOOR | 3 | sensual | city | explicit
    Recognize | 2014 | PARTYNEXTDOOR TWO | 2 | nocturnal | desire | with Drake; explicit
- name: "6LACK"
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, alternative r&b, trap soul]
  moods: [melancholic, nocturnal]
  sound: greyscale mumbling about love gone cold
  kin: [Bryson Tiller, PARTYNEXTDOOR, Brent Faiyaz, Khalid, Summer Walker, The Weeknd, Giveon]
  tracks: |
    PRBLMS | 2016 | FREE 6LACK | 2 | dark | heartbreak | explicit
    Pretty Little Fears | 2018 | East Atlanta Love Letter | 2 | tender | love | with J. Cole; explicit
    Ex Calling | 2016 | FREE 6LACK | 2 | melancholic | heartbreak | explicit
- name: Ty Dolla $ign
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, contemporary r&b, trap soul]
  moods: [sensual, smooth]
  sound: raspy, richly harmonised bad behaviour
  kin: [Jeremih, PARTYNEXTDOOR, YG, Chris Brown, Wiz Khalifa, Trey Songz, Future]
  tracks: |
    Or Nah | 2014 | Beach House EP | 2 | sensual | desire | with Wiz Khalifa; explicit
    Paranoid | 2013 | Beach House EP | 3 | groovy | | with B.o.B; explicit
    Blasé | 2015 | Free TC | 3 | confident | party | with Future; with Rae Sremmurd; explicit
- name: N.E.R.D
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hip hop, funk rock, alternative hip hop]
  moods: [groovy, energetic]
  sound: skate-park funk rock with jazzy chord changes
  kin: [Pharrell Williams, Outkast, "Tyler, The Creator", Kelis, Gnarls Barkley, Clipse, The Internet]
  tracks: |
    She Wants to Move | 2004 | Fly or Die | 4 | groovy | dancing
    Lemon | 2017 | No_One Ever Really Dies | 4 | danceable | | with Rihanna; explicit
    Rock Star | 2001 | In Search Of... | 5 | rebellious | | explicit
