- name: Lorde
  country: NZ
  language: en
  voice: female
  fame: 4
  genres: [pop, art pop, electropop, alt-pop]
  moods: [bittersweet, reflective, nocturnal]
  sound: low-voiced poetry of youth over stark beats and stacked harmonies
  kin: [Lana Del Rey, Billie Eilish, Taylor Swift, Lykke Li, Robyn, Sky Ferreira, Bleachers, Charli xcx, Tove Styrke, Let's Eat Grandma]
  tracks: |
    Royals | 2012 | Pure Heroine | 3 | sparse, confident | money
    Ribs | 2013 | Pure Heroine | 3 | nostalgic, bittersweet | growing up, friendship
    Green Light | 2017 | Melodrama | 4 | euphoric, bittersweet | heartbreak
    Team | 2013 | Pure Heroine | 3 | anthemic, reflective | friendship
    Liability | 2017 | Melodrama | 1 | sad, sparse | loneliness
    Supercut | 2017 | Melodrama | 4 | bittersweet, danceable | heartbreak
    Solar Power | 2021 | Solar Power | 3 | sunny, mellow | summer
    400 Lux | 2013 | Pure Heroine | 2 | nocturnal, romantic | road, love | deep
    Big Star | 2021 | Solar Power | 1 | tender, sad | grief | deep
- name: Lana Del Rey
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, alt-pop, baroque pop, dream pop]
  moods: [melancholic, cinematic, nostalgic]
  sound: languid torch songs of doomed love and faded Americana
  kin: [Lorde, Billie Eilish, Ethel Cain, Mazzy Star, MARINA, Lykke Li, Weyes Blood, Bat For Lashes, Hope Sandoval & The Warm Inventions, Marissa Nadler]
  tracks: |
    Summertime Sadness | 2012 | Born to Die | 3 | melancholic, cinematic | summer, farewell
    Video Games | 2011 | Born to Die | 1 | melancholic, romantic | love
    Young and Beautiful | 2013 | | 2 | lush, romantic | love | from The Great Gatsby
    Born to Die | 2011 | Born to Die | 2 | cinematic, melancholic | love, death
    West Coast | 2014 | Ultraviolence | 3 | sensual, psychedelic | desire
    Mariners Apartment Complex | 2018 | Norman Fucking Rockwell! | 2 | reflective, warm | love
    Venice Bitch | 2018 | Norman Fucking Rockwell! | 2 | dreamy, psychedelic | love, summer | explicit
    Terrence Loves You | 2015 | Honeymoon | 1 | sad, sparse | heartbreak | deep
    Get Free | 2017 | Lust for Life | 3 | hopeful, dreamy | freedom | deep
- name: Kate Bush
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [art pop, art rock, baroque pop, progressive pop]
  moods: [ethereal, passionate, quirky]
  sound: swooping literary fantasias built on piano and Fairlight
  kin: [Peter Gabriel, Björk, Bat For Lashes, Tori Amos, Happy Rhodes, Jane Siberry, Caroline Polachek, Susanne Sundfør]
  tracks: |
    Running Up That Hill (A Deal with God) | 1985 | Hounds of Love | 3 | passionate, atmospheric | love | from Stranger Things
    Wuthering Heights | 1978 | The Kick Inside | 3 | ethereal, passionate | longing, storytelling
    Cloudbusting | 1985 | Hounds of Love | 3 | hopeful, cinematic | family, rain
    Babooshka | 1980 | Never for Ever | 4 | quirky, passionate | storytelling
    This Woman's Work | 1988 | The Sensual World | 1 | sad, tender | family
    Hounds of Love | 1985 | Hounds of Love | 4 | passionate, epic | love
    Get Out of My House | 1982 | The Dreaming | 4 | eerie, angry | home | deep
    Nocturn | 2005 | Aerial | 2 | dreamy, nocturnal | sea, night | deep
- name: Björk
  country: IS
  language: en
  voice: female
  fame: 4
  genres: [art pop, electronic, experimental, trip hop, experimental pop]
  moods: [ethereal, passionate, quirky]
  sound: a volcanic voice among strings, microbeats and invented worlds
  kin: [Kate Bush, FKA twigs, Arca, Fever Ray, Emilíana Torrini, AURORA, Eartheater, Portishead]
  tracks: |
    Hyperballad | 1995 | Post | 3 | euphoric, ethereal | love
    Army of Me | 1995 | Post | 4 | heavy, aggressive | self-belief
    Jóga | 1997 | Homogenic | 3 | epic, passionate | friendship, nature
    It's Oh So Quiet | 1995 | Post | 3 | playful, quirky | love
    Venus as a Boy | 1993 | Debut | 2 | sensual, dreamy | desire
    All Is Full of Love | 1997 | Homogenic | 1 | ethereal, tender | love
    Stonemilker | 2015 | Vulnicura | 2 | sad, lush | heartbreak
    Unison | 2001 | Vespertine | 2 | lush, tender | love | deep
    The Anchor Song | 1993 | Debut | 1 | sparse, calm | sea, home | deep
- name: Peter Gabriel
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [art pop, art rock, pop rock, worldbeat]
  moods: [atmospheric, passionate, groovy]
  sound: a weathered voice over global rhythms and shadowy studio craft
  kin: [Kate Bush, Genesis, Phil Collins, Sting, David Sylvian, Talk Talk, Tears for Fears, Laurie Anderson]
  tracks: |
    Solsbury Hill | 1977 | Peter Gabriel | 3 | uplifting, hopeful | freedom
    Sledgehammer | 1986 | So | 4 | groovy, playful | desire
    In Your Eyes | 1986 | So | 3 | romantic, spiritual | love | from Say Anything
    Don't Give Up | 1986 | So | 2 | tender, hopeful | perseverance, work | with Kate Bush
    Games Without Frontiers | 1980 | Peter Gabriel 3: Melt | 3 | eerie,quirky | war
    Red Rain | 1986 | So | 3 | epic,passionate | rain
    Shock the Monkey | 1982 | Peter Gabriel 4: Security | 4 | tense,danceable
    Mercy Street | 1986 | So | 1 | atmospheric, melancholic | | deep
- name: Grimes
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [art pop, synth-pop, electropop, dream pop]
  moods: [ethereal, danceable, dark]
  sound: looped elfin vocals over home-made sci-fi beats
  kin: [Purity Ring, Crystal Castles, yeule, Magdalena Bay, FKA twigs, The Knife, Charli xcx]
  tracks: |
    Oblivion | 2012 | Visions | 4 | dreamy, danceable | night
    Genesis | 2012 | Visions | 3 | ethereal, hypnotic
    Kill V. Maim | 2015 | Art Angels | 5 | energetic, aggressive | crime
    Flesh without Blood | 2015 | Art Angels | 4 | energetic, bittersweet | friendship
    Delete Forever | 2020 | Miss Anthropocene | 2 | sad, reflective | addiction, grief | explicit
    Realiti | 2015 | Art Angels | 4 | dreamy,danceable
    4ÆM | 2019 | Miss Anthropocene | 5 | energetic,ethereal | night | from Cyberpunk 2077
    Skin | 2012 | Visions | 1 | ethereal,tender | longing | deep
- name: FKA twigs
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [art pop, alternative r&b, electronic]
  moods: [sensual, ethereal, dark]
  sound: a glass-fragile soprano over fractured, slow-motion beats
  kin: [Björk, Arca, Kelela, Caroline Polachek, Eartheater, James Blake]
  beyond: [Sevdaliza]
  tracks: |
    cellophane | 2019 | MAGDALENE | 1 | sad, sparse | heartbreak
    Two Weeks | 2014 | LP1 | 3 | sensual, epic | desire | explicit
    Eusexua | 2024 | EUSEXUA | 3 | ethereal, euphoric | desire
    Water Me | 2013 | EP2 | 1 | eerie, lonely | longing
- name: Caroline Polachek
  country: US
  language: en
  voice: female
  fame: 3
  genres: [art pop, electropop, alt-pop]
  moods: [ethereal, passionate, playful]
  sound: acrobatic vocal flips over sleek, surreal pop
  kin: [Charli xcx, Kate Bush, Imogen Heap, Magdalena Bay, Oklou, Christine and the Queens, FKA twigs]
  tracks: |
    So Hot You're Hurting My Feelings | 2019 | Pang | 4 | playful, danceable | longing
    Bunny Is a Rider | 2021 | Desire, I Want to Turn Into You | 3 | groovy, quirky | freedom
    Welcome To My Island | 2022 | Desire, I Want to Turn Into You | 4 | euphoric, anthemic | desire
    Door | 2019 | Pang | 3 | ethereal, dreamy | longing
- name: AURORA
  country: "NO"
  language: en
  voice: female
  fame: 4
  genres: [art pop, electropop, folk pop]
  moods: [ethereal, epic, hopeful]
  sound: a bell-clear forest voice over drums and Nordic synths
  kin: [Susanne Sundfør, Björk, Florence + The Machine, Kate Bush, Sigrid, Bat For Lashes, iamamiwhoami]
  tracks: |
    Runaway | 2015 | All My Demons Greeting Me as a Friend | 2 | ethereal, melancholic | home
    Cure for Me | 2021 | The Gods We Can Touch | 4 | quirky, danceable | identity
    Running with the Wolves | 2015 | All My Demons Greeting Me as a Friend | 3 | epic, ethereal | nature, freedom
    Exist for Love | 2020 | The Gods We Can Touch | 1 | romantic, tender | love
- name: Bat For Lashes
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [art pop, dream pop, synth-pop]
  moods: [ethereal, nocturnal, cinematic]
  sound: moonlit fairy tales with tribal drums and eighties synths
  kin: [Kate Bush, Lykke Li, Goldfrapp, Susanne Sundfør, Fever Ray, Glasser, Björk]
  tracks: |
    Daniel | 2009 | Two Suns | 3 | nocturnal, romantic | love
    Laura | 2012 | The Haunted Man | 1 | sad, tender | friendship
    What's a Girl to Do? | 2006 | Fur and Gold | 3 | eerie, cinematic | heartbreak
- name: Imogen Heap
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [art pop, electropop, indietronica]
  moods: [dreamy, quirky, lush]
  sound: intricately layered vocals and hand-built electronic detail
  kin: [Caroline Polachek, Kate Bush, Björk, Dido, Oklou, Kimbra, Frou Frou]
  tracks: |
    Hide and Seek | 2005 | Speak for Yourself | 1 | sad, sparse | heartbreak | from The O.C.
    Headlock | 2005 | Speak for Yourself | 3 | tense, lush
    Goodnight and Go | 2005 | Speak for Yourself | 3 | playful, romantic | desire
- name: Laurie Anderson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [art pop, experimental, spoken word]
  moods: [quirky, hypnotic, reflective]
  sound: deadpan spoken parables with vocoder and electric violin
  kin: [Jenny Hval, Julia Holter, Jane Siberry, Brian Eno, Peter Gabriel, Kate Bush]
  beyond: [Meredith Monk]
  tracks: |
    O Superman | 1981 | Big Science | 2 | hypnotic, eerie | technology, war
    From the Air | 1982 | Big Science | 3 | quirky, tense | storytelling
    Sharkey's Day | 1984 | Mister Heartbreak | 3 | quirky, playful | storytelling
- name: Susanne Sundfør
  country: "NO"
  language: en
  voice: female
  fame: 2
  genres: [art pop, synth-pop, chamber pop]
  moods: [epic, passionate, melancholic]
  sound: a cathedral-sized voice over baroque synths and bare folk
  kin: [AURORA, Kate Bush, Röyksopp, Bat For Lashes, iamamiwhoami, Austra, Jenny Hval]
  tracks: |
    Delirious | 2015 | Ten Love Songs | 4 | dark, epic | love
    White Foxes | 2012 | The Silicone Veil | 3 | ethereal, passionate | nature
    Undercover | 2017 | Music for People in Trouble | 2 | melancholic, passionate | longing
- name: Jenny Hval
  country: "NO"
  language: en
  voice: female
  fame: 2
  genres: [art pop, experimental, ambient pop, experimental pop]
  moods: [ethereal, reflective, eerie]
  sound: murmured essays on bodies and capitalism over drifting synths
  kin: [Julia Holter, Laurie Anderson, Eartheater, Susanne Sundfør, Kelly Lee Owens, Fever Ray, Björk]
  tracks: |
    Conceptual Romance | 2016 | Blood Bitch | 2 | dreamy, reflective | love
    Ashes to Ashes | 2019 | The Practice of Love | 3 | ethereal, danceable | death
    Female Vampire | 2016 | Blood Bitch | 3 | eerie, hypnotic | desire
- name: Julia Holter
  country: US
  language: en
  voice: female
  fame: 2
  genres: [art pop, chamber pop, ambient pop]
  moods: [dreamy, lush, complex]
  sound: sunlit chamber mazes of harpsichord, strings and old literature
  kin: [Jenny Hval, Kate Bush, Laurie Anderson, Virginia Astley, Weyes Blood, Joanna Newsom, Braids]
  tracks: |
    Feel You | 2015 | Have You in My Wilderness | 3 | lush, dreamy | rain
    Sea Calls Me Home | 2015 | Have You in My Wilderness | 3 | playful, lush | sea
    I Shall Love 2 | 2018 | Aviary | 2 | ethereal, epic | love
- name: Fever Ray
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [electronic, art pop, synth-pop]
  moods: [dark, eerie, hypnotic]
  sound: pitch-shifted incantations over slow ritual electronics
  kin: [The Knife, Björk, iamamiwhoami, Austra, Bat For Lashes, Jenny Hval]
  beyond: [Zola Jesus]
  tracks: |
    If I Had a Heart | 2008 | Fever Ray | 1 | dark, hypnotic | longing | from Vikings
    When I Grow Up | 2009 | Fever Ray | 3 | eerie, hypnotic | growing up
    Keep the Streets Empty for Me | 2009 | Fever Ray | 2 | nocturnal, lonely | night
- name: The Knife
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [electronic, synth-pop, art pop]
  moods: [dark, quirky, danceable]
  sound: masked, warped voices with steel drums and haunted techno
  kin: [Fever Ray, Röyksopp, Crystal Castles, Ladytron, Björk, iamamiwhoami, Grimes]
  tracks: |
    Heartbeats | 2002 | Deep Cuts | 3 | euphoric, bittersweet | love
    Pass This On | 2003 | Deep Cuts | 3 | sensual, hypnotic | desire
    Silent Shout | 2006 | Silent Shout | 4 | dark, hypnotic
- name: Lykke Li
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [indie pop, art pop, dream pop]
  moods: [melancholic, passionate, atmospheric]
  sound: girl-group heartbreak echoing over stark, thudding drums
  kin: [Bat For Lashes, Lana Del Rey, Robyn, Lorde, MØ, Miike Snow, Sky Ferreira]
  tracks: |
    I Follow Rivers | 2011 | Wounded Rhymes | 3 | hypnotic, passionate | love
    Little Bit | 2007 | Youth Novels | 2 | tender, quirky | love
    No Rest for the Wicked | 2014 | I Never Learn | 2 | sad, lush | heartbreak
- name: Christine and the Queens
  country: FR
  language: en
  voice: mixed
  fame: 3
  genres: [art pop, synth-pop, french pop]
  moods: [groovy, passionate, tender]
  sound: supple bilingual funk about desire and shifting identity
  kin: [Caroline Polachek, Robyn, Shura, Charli xcx, La Roux, Lorde, Perfume Genius]
  tracks: |
    Tilted | 2015 | Chaleur humaine | 3 | groovy, warm | identity
    People, I've been sad | 2020 | La vita nuova | 2 | sad, passionate | loneliness
    Saint Claude | 2014 | Chaleur humaine | 2 | tender, melancholic | | language fr
- name: Kimbra
  country: NZ
  language: en
  voice: female
  fame: 2
  genres: [art pop, indie pop, alternative r&b]
  moods: [quirky, groovy, passionate]
  sound: jazz-agile vocal loops in restless, colourful arrangements
  kin: [Gotye, Imogen Heap, Little Dragon, Caroline Polachek, Janelle Monáe, St. Vincent, Róisín Murphy]
  tracks: |
    Settle Down | 2010 | Vows | 3 | quirky, groovy | family
    Cameo Lover | 2011 | Vows | 4 | euphoric, happy | love
    Miracle | 2014 | The Golden Echo | 4 | groovy, uplifting | love
- name: Gotye
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [art pop, indie pop, indietronica]
  moods: [bittersweet, quirky, reflective]
  sound: junk-shop samples stitched into aching pop
  kin: [Kimbra, Peter Gabriel, Sting, Miike Snow, Lykke Li, Empire of the Sun, The Avalanches]
  tracks: |
    Somebody That I Used to Know | 2011 | Making Mirrors | 3 | bittersweet, passionate | heartbreak | with Kimbra
    Hearts a Mess | 2006 | Like Drawing Blood | 2 | melancholic, atmospheric | longing
    Bronte | 2011 | Making Mirrors | 1 | tender, sad | grief
- name: iamamiwhoami
  aliases: [ionnalee]
  country: SE
  language: en
  voice: female
  fame: 2
  genres: [electropop, art pop, synth-pop]
  moods: [ethereal, atmospheric, danceable]
  sound: cryptic Nordic nature myths in glacial synth-pop
  kin: [Fever Ray, Susanne Sundfør, The Knife, Röyksopp, Austra, Purity Ring, AURORA]
  tracks: |
    fountain | 2014 | BLUE | 3 | ethereal, lush | sea
    play | 2012 | kin | 3 | sensual, hypnotic
    goods | 2012 | kin | 4 | danceable, quirky
- name: Jockstrap
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [art pop, glitch pop, electronic, experimental pop]
  moods: [quirky, lush, noisy]
  sound: conservatoire ballads ambushed by mangled dubstep
  kin: [Let's Eat Grandma, Magdalena Bay, SOPHIE, Oklou, "Black Country, New Road", Julia Holter, Caroline Polachek]
  tracks: |
    Concrete Over Water | 2022 | I Love You Jennifer B | 3 | epic, tender | city, love
    Glasgow | 2022 | I Love You Jennifer B | 3 | bittersweet, lush | travel
    50/50 | 2021 | I Love You Jennifer B | 5 | noisy, danceable
- name: Let's Eat Grandma
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [art pop, synth-pop, experimental pop]
  moods: [dreamy, euphoric, quirky]
  sound: two childhood friends' sprawling, sugar-rush psychedelic synth-pop
  kin: [Jockstrap, CHVRCHES, Lorde, SOPHIE, Grimes, Braids, Magdalena Bay]
  tracks: |
    Hot Pink | 2018 | I'm All Ears | 4 | noisy, confident | identity
    Donnie Darko | 2018 | I'm All Ears | 3 | epic, dreamy | mental health
    Happy New Year | 2022 | Two Ribbons | 4 | euphoric, nostalgic | friendship
- name: Eartheater
  country: US
  language: en
  voice: female
  fame: 2
  genres: [art pop, experimental, folktronica, experimental pop]
  moods: [ethereal, eerie, sensual]
  sound: three-octave siren calls over harp, guitar and molten electronics
  kin: [Arca, FKA twigs, Björk, Oklou, yeule, Jenny Hval, Glasser]
  tracks: |
    Supersoaker | 2019 | Trinity | 4 | sensual, danceable | desire
    Below the Clavicle | 2020 | Phoenix: Flames Are Dew Upon My Skin | 2 | eerie, lush
    Crushing | 2023 | Powders | 2 | dreamy, sensual | love
- name: Oklou
  country: FR
  language: en
  voice: female
  fame: 2
  genres: [art pop, ambient pop, electronic]
  moods: [dreamy, ethereal, tender]
  sound: muted trance arpeggios and Auto-Tuned lullabies
  kin: [Caroline Polachek, yeule, A. G. Cook, Eartheater, Imogen Heap, FKA twigs, Hannah Diamond]
  tracks: |
    blade bird | 2025 | choke enough | 2 | tender, bittersweet | love
    god's chariots | 2020 | Galore | 3 | dreamy, nocturnal | longing
    family and friends | 2024 | choke enough | 2 | ethereal, reflective
- name: Happy Rhodes
  country: US
  language: en
  voice: female
  fame: 1
  genres: [art pop, dream pop, singer-songwriter]
  moods: [ethereal, eerie, melancholic]
  sound: a four-octave voice duetting with itself about monsters and aliens
  kin: [Kate Bush, Jane Siberry, Annie Lennox, Virginia Astley, Peter Gabriel, Bat For Lashes, Susanne Sundfør]
  tracks: |
    When the Rain Came Down | | | 3 | ethereal, hypnotic | rain
    Feed the Fire | 1991 | Warpaint | 2 | lush, reflective | music
    Oh the Drears | | | 2 | melancholic, sparse
- name: Virginia Astley
  country: GB
  language: en
  voice: female
  fame: 1
  genres: [art pop, ambient, chamber pop]
  moods: [calm, tender, nostalgic]
  sound: choirgirl vocals, flute and birdsong from an English garden
  kin: [Kate Bush, David Sylvian, Julia Holter, The Dream Academy, Strawberry Switchblade, Jane Siberry, Happy Rhodes]
  tracks: |
    With My Eyes Wide Open I'm Dreaming | 1983 | From Gardens Where We Feel Secure | 1 | calm, dreamy | | instrumental
    Some Small Hope | 1986 | Hope in a Darkened Heart | 1 | ethereal, tender | | with David Sylvian
    Love's a Lonely Place to Be | 1982 | | 2 | bittersweet, ethereal | loneliness
- name: Jane Siberry
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [art pop, singer-songwriter, new wave]
  moods: [quirky, tender, spiritual]
  sound: conversational, shape-shifting songs that open into hymns
  kin: [Kate Bush, Laurie Anderson, Happy Rhodes, Virginia Astley, Martha and the Muffins, The Blue Nile]
  beyond: [Mary Margaret O'Hara]
  tracks: |
    Calling All Angels | 1991 | When I Was a Boy | 1 | spiritual, tender | faith | with k.d. lang
    Mimi on the Beach | 1984 | No Borders Here | 3 | quirky, hypnotic | sea, storytelling
    It Can't Rain All the Time | 1994 | | 2 | sad, hopeful | rain, grief | from The Crow
- name: David Sylvian
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [art pop, art rock, ambient]
  moods: [reflective, atmospheric, melancholic]
  sound: a burnished baritone adrift in autumnal jazz and ambience
  kin: [Japan, Talk Talk, Ryuichi Sakamoto, The Blue Nile, Peter Gabriel, Virginia Astley, Scott Walker]
  tracks: |
    Orpheus | 1987 | Secrets of the Beehive | 2 | reflective, lush
    September | 1987 | Secrets of the Beehive | 1 | sparse, nostalgic | autumn
    Red Guitar | 1984 | Brilliant Trees | 3 | smooth, groovy
- name: Sparks
  country: US
  language: en
  voice: male
  fame: 3
  genres: [art pop, glam rock, synth-pop, new wave, zolo]
  moods: [quirky, funny, energetic]
  sound: operatic falsetto farces from two deadpan brothers
  kin: [Roxy Music, Pet Shop Boys, The Associates, Oingo Boingo, Telex, MIKA, Devo]
  tracks: |
    This Town Ain't Big Enough for Both of Us | 1974 | Kimono My House | 5 | quirky, energetic
    The Number One Song in Heaven | 1979 | No. 1 in Heaven | 4 | euphoric, danceable | music
    When Do I Get to Sing "My Way" | 1994 | Gratuitous Sax & Senseless Violins | 4 | bittersweet, danceable | longing
- name: Braids
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [art pop, indietronica, dream pop]
  moods: [lush, passionate, dreamy]
  sound: rippling loops, skittering drums and fearlessly frank singing
  kin: [Glasser, Purity Ring, Austra, Björk, Julia Holter, Let's Eat Grandma, Baths]
  tracks: |
    Miniskirt | 2015 | Deep in the Iris | 3 | angry, passionate | protest, identity | explicit
    Lemonade | 2011 | Native Speaker | 3 | dreamy, hypnotic | desire | explicit
    Taste | 2015 | Deep in the Iris | 3 | bittersweet, lush | love
- name: Glasser
  country: US
  language: en
  voice: female
  fame: 1
  genres: [art pop, electronic, dream pop]
  moods: [ethereal, hypnotic, lush]
  sound: airy vocal lattices over marimbas and architectural beats
  kin: [Bat For Lashes, Braids, Björk, Fever Ray, Austra, Julia Holter, Eartheater]
  tracks: |
    Home | 2010 | Ring | 3 | hypnotic, ethereal | home
    Apply | 2009 | Ring | 3 | hypnotic, dark
    Shape | 2013 | Interiors | 3 | ethereal, lush
- name: Melanie Martinez
  country: US
  language: en
  voice: female
  fame: 4
  genres: [alt-pop, art pop, electropop]
  moods: [dark, playful, eerie]
  sound: nursery-rhyme pop with toy pianos and nasty secrets
  kin: [Billie Eilish, MARINA, Halsey, Lana Del Rey, AURORA, Grimes, Allie X, Let's Eat Grandma]
  beyond: [Ashnikko]
  tracks: |
    Play Date | 2015 | Cry Baby | 3 | playful, bittersweet | longing | explicit
    Dollhouse | 2014 | Cry Baby | 3 | eerie, dark | family
    Pity Party | 2015 | Cry Baby | 3 | angry, playful | birthday, loneliness
- name: Perfume Genius
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, art pop, chamber pop]
  moods: [tender, lush]
  sound: trembling queer ballads that burst into glitter
  kin: [Sufjan Stevens, Moses Sumney, Weyes Blood, Mitski, Rufus Wainwright, Kate Bush, ANOHNI]
  tracks: |
    Queen | 2014 | Too Bright | 3 | confident | identity
    Slip Away | 2017 | No Shape | 4 | euphoric | love
    On the Floor | 2020 | Set My Heart on Fire Immediately | 3 | groovy | longing
- name: ANOHNI
  aliases: [Antony and the Johnsons]
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, art pop, chamber pop]
  moods: [sad, passionate]
  sound: a vast, quivering voice mourning bodies and the planet
  kin: [Perfume Genius, Rufus Wainwright, Nina Simone, Björk, Scott Walker, Moses Sumney, Hercules & Love Affair]
  tracks: |
    Hope There's Someone | 2005 | I Am a Bird Now | 2 | sad | death
    Fistful of Love | 2005 | I Am a Bird Now | 3 | passionate | love
    Drone Bomb Me | 2016 | Hopelessness | 3 | dark | war
- name: Frou Frou
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, electropop, art pop, downtempo]
  moods: [dreamy, bittersweet]
  sound: breathy leaps over intricate, glassy electronics
  kin: [Imogen Heap, Dido, The Postal Service, Zero 7, Björk, Goldfrapp, Caroline Polachek]
  tracks: |
    Let Go | 2002 | Details | 3 | dreamy, hopeful | | from Garden State
    Breathe In | 2002 | Details | 3 | uplifting | love
    Must Be Dreaming | 2002 | Details | 4 | euphoric | love
- name: The Dresden Dolls
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, dark cabaret, piano rock]
  moods: [dark, quirky]
  sound: battered piano and drums in Weimar greasepaint
  kin: [The Tiger Lillies, Regina Spektor, Fiona Apple, Tori Amos, Gogol Bordello, Tom Waits, Mother Mother]
  tracks: |
    Coin-Operated Boy | 2003 | The Dresden Dolls | 3 | quirky | loneliness
    Girl Anachronism | 2003 | The Dresden Dolls | 5 | raw | mental health
    My Alcoholic Friends | 2006 | Yes, Virginia... | 4 | playful | drinking
- name: The Tiger Lillies
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [cabaret, dark cabaret]
  moods: [dark, funny]
  sound: falsetto gutter ballads with accordion and musical saw
  kin: [The Dresden Dolls, Tom Waits, Jacques Brel, Nick Cave & The Bad Seeds, Gogol Bordello, Tom Lehrer, Danny Elfman]
  tracks: |
    Bully Boys | 1998 | Shockheaded Peter | 3 | dark, funny | storytelling
    Snip Snip | 1998 | Shockheaded Peter | 3 | dark, funny | storytelling
    Banging in the Nails | 1996 | The Brothel to the Cemetery | 4 | dark, funny | | explicit
