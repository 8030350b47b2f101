- name: Depeche Mode
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [synth-pop, new wave, electronic, darkwave]
  moods: [dark, sensual, danceable]
  sound: baritone hymns of sin and devotion over clanking synths
  kin: [New Order, Pet Shop Boys, Camouflage, Soft Cell, Gary Numan, Erasure, The Cure, Fad Gadget]
  tracks: |
    Enjoy the Silence | 1990 | Violator | 3 | melancholic, danceable | love
    Personal Jesus | 1989 | Violator | 4 | dark, groovy | faith
    Just Can't Get Enough | 1981 | Speak & Spell | 4 | happy, danceable | love
    Never Let Me Down Again | 1987 | Music for the Masses | 4 | dark, epic | addiction
    Everything Counts | 1983 | Construction Time Again | 3 | danceable, bittersweet | money
    Precious | 2005 | Playing the Angel | 3 | melancholic, tender | family
    Waiting for the Night | 1990 | Violator | 1 | nocturnal, calm | night | deep
    Here Is the House | 1986 | Black Celebration | 3 | warm, bittersweet | home, love | deep
- name: Pet Shop Boys
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [synth-pop, dance-pop, electronic]
  moods: [danceable, bittersweet, lush]
  sound: dry English wit and regret over grand disco
  kin: [Erasure, New Order, Depeche Mode, Bronski Beat, Soft Cell, The Human League, Saint Etienne, Sparks]
  tracks: |
    West End Girls | 1985 | Please | 3 | nocturnal, groovy | city
    It's a Sin | 1987 | Actually | 5 | epic, danceable | faith, identity
    Always on My Mind | 1987 | | 4 | euphoric, bittersweet | love
    Being Boring | 1990 | Behaviour | 3 | nostalgic, bittersweet | friendship, grief
    King's Cross | 1987 | Actually | 2 | melancholic, atmospheric | city | deep
- name: Duran Duran
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [new wave, synth-pop, pop rock, new romantic]
  moods: [danceable, energetic, sensual]
  sound: yacht-deck glamour driven by slinky funk bass
  kin: [Spandau Ballet, Japan, Tears for Fears, a-ha, Simple Minds, ABC, INXS, The Associates, Visage]
  tracks: |
    Hungry Like the Wolf | 1982 | Rio | 4 | energetic, sensual | desire
    Ordinary World | 1992 | Duran Duran | 3 | bittersweet, anthemic | grief, perseverance
    Rio | 1982 | Rio | 5 | energetic, sunny | desire
    Save a Prayer | 1982 | Rio | 2 | dreamy, romantic | desire
    The Chauffeur | 1982 | Rio | 2 | eerie, hypnotic | | deep
- name: Tears for Fears
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [new wave, synth-pop, pop rock]
  moods: [anthemic, reflective, lush]
  sound: primal-scream therapy turned into vast, polished pop
  kin: [Simple Minds, Talk Talk, Duran Duran, Depeche Mode, a-ha, Peter Gabriel, Howard Jones, China Crisis, Fiat Lux]
  tracks: |
    Everybody Wants to Rule the World | 1985 | Songs from the Big Chair | 3 | bittersweet, sunny | freedom
    Shout | 1984 | Songs from the Big Chair | 4 | anthemic, heavy | protest
    Head over Heels | 1985 | Songs from the Big Chair | 3 | romantic, lush | love
    Mad World | 1982 | The Hurting | 3 | melancholic, tense | mental health
    Sowing the Seeds of Love | 1989 | The Seeds of Love | 4 | psychedelic, uplifting | protest
    Pale Shelter | 1982 | The Hurting | 3 | melancholic,danceable | longing
    Woman in Chains | 1989 | The Seeds of Love | 2 | lush,passionate | freedom | with Oleta Adams; voice mixed
    Listen | 1985 | Songs from the Big Chair | 1 | atmospheric, ethereal | | deep
- name: Eurythmics
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [synth-pop, new wave, pop rock]
  moods: [dark, passionate, danceable]
  sound: fiery soul singing against ice-cold sequencers
  kin: [Annie Lennox, Yazoo, The Human League, Depeche Mode, Thompson Twins, Propaganda, Soft Cell]
  tracks: |
    Sweet Dreams (Are Made of This) | 1983 | Sweet Dreams (Are Made of This) | 4 | dark, hypnotic, danceable | desire
    Here Comes the Rain Again | 1983 | Touch | 3 | melancholic, lush | rain, longing
    There Must Be an Angel (Playing with My Heart) | 1985 | Be Yourself Tonight | 3 | happy, uplifting | love
    Love Is a Stranger | 1982 | Sweet Dreams (Are Made of This) | 3 | sensual, hypnotic | desire
    This City Never Sleeps | 1983 | Sweet Dreams (Are Made of This) | 1 | nocturnal, lonely | city | deep
- name: a-ha
  country: "NO"
  language: en
  voice: male
  fame: 4
  genres: [synth-pop, new wave, pop rock]
  moods: [bittersweet, romantic, epic]
  sound: a soaring falsetto over windswept Nordic synth-pop
  kin: [Alphaville, Tears for Fears, Duran Duran, Orchestral Manoeuvres in the Dark, Ultravox, Nik Kershaw, Pet Shop Boys, China Crisis, Fiat Lux]
  tracks: |
    Take On Me | 1985 | Hunting High and Low | 5 | happy, energetic | love
    The Sun Always Shines on T.V. | 1985 | Hunting High and Low | 4 | epic, passionate | loneliness
    Hunting High and Low | 1985 | Hunting High and Low | 2 | romantic, melancholic | longing
    The Living Daylights | 1987 | | 4 | cinematic, tense | | from The Living Daylights
    Scoundrel Days | 1986 | Scoundrel Days | 3 | dark, epic | | deep
- name: The Human League
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [synth-pop, new wave, electronic]
  moods: [danceable, bittersweet]
  sound: deadpan Sheffield soap operas played entirely on synthesizers
  kin: [Heaven 17, Orchestral Manoeuvres in the Dark, Soft Cell, ABC, Visage, Yazoo, Ladytron]
  tracks: |
    Don't You Want Me | 1981 | Dare | 4 | danceable, anthemic | heartbreak, storytelling
    Human | 1986 | Crash | 2 | smooth, sad | heartbreak
    (Keep Feeling) Fascination | 1983 | | 4 | happy, danceable | love
    Being Boiled | 1978 | | 3 | dark, hypnotic | protest
- name: Orchestral Manoeuvres in the Dark
  aliases: [OMD]
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, electronic]
  moods: [bittersweet, romantic, danceable]
  sound: choral Mellotrons and bright tunes about bombers and saints
  kin: [The Human League, Ultravox, China Crisis, Kraftwerk, Erasure, New Order, Nation of Language]
  tracks: |
    Enola Gay | 1980 | Organisation | 4 | bittersweet, danceable | war, history
    If You Leave | 1986 | | 3 | romantic, bittersweet | farewell | from Pretty in Pink
    Souvenir | 1981 | Architecture & Morality | 2 | dreamy, melancholic
    Electricity | 1979 | Orchestral Manoeuvres in the Dark | 5 | energetic | technology
- name: Erasure
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, dance-pop, hi-nrg]
  moods: [euphoric, danceable, romantic]
  sound: choirboy passion over bubbling analogue synths
  kin: [Pet Shop Boys, Yazoo, Bronski Beat, Depeche Mode, Book of Love, Orchestral Manoeuvres in the Dark, Alphaville]
  tracks: |
    A Little Respect | 1988 | The Innocents | 4 | euphoric, passionate | love
    Always | 1994 | I Say I Say I Say | 3 | romantic, dreamy | love
    Sometimes | 1986 | The Circus | 4 | danceable, passionate | desire
- name: Yazoo
  aliases: [Yaz]
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, new wave, electronic]
  moods: [danceable, passionate, tender]
  sound: a huge blues voice against spare, bleeping synths
  kin: [Erasure, Eurythmics, Depeche Mode, Soft Cell, The Human League, Bronski Beat, Blancmange]
  tracks: |
    Only You | 1982 | Upstairs at Eric's | 2 | tender, romantic | longing
    Don't Go | 1982 | Upstairs at Eric's | 4 | danceable, passionate | desire
    Situation | 1982 | | 4 | groovy, danceable
- name: Soft Cell
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, electronic]
  moods: [dark, danceable, passionate]
  sound: seedy bedsit torch songs on cheap synthesizers
  kin: [The Human League, Depeche Mode, Fad Gadget, Bronski Beat, Visage, Pet Shop Boys, The Associates]
  tracks: |
    Tainted Love | 1981 | Non-Stop Erotic Cabaret | 4 | danceable, dark | heartbreak
    Say Hello, Wave Goodbye | 1981 | Non-Stop Erotic Cabaret | 2 | bittersweet, passionate | farewell
    Bedsitter | 1981 | Non-Stop Erotic Cabaret | 4 | lonely, danceable | loneliness, city
- name: Gary Numan
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, industrial rock]
  moods: [dark, hypnotic, lonely]
  sound: android alienation over thick, droning Moogs
  kin: [John Foxx, Ultravox, Depeche Mode, Fad Gadget, Kraftwerk, Visage, Nine Inch Nails]
  tracks: |
    Cars | 1979 | The Pleasure Principle | 4 | hypnotic, danceable | technology, road
    Metal | 1979 | The Pleasure Principle | 3 | dark, hypnotic | technology
    My Name Is Ruin | 2017 | Savage (Songs from a Broken World) | 4 | heavy, dark | revenge
- name: Ultravox
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, synth-pop, new romantic]
  moods: [epic, melancholic, cinematic]
  sound: grand European melodrama with viola and synthesizers
  kin: [Visage, John Foxx, Orchestral Manoeuvres in the Dark, Gary Numan, Simple Minds, Japan, Alphaville]
  tracks: |
    Vienna | 1980 | Vienna | 2 | epic, melancholic | city
    Dancing with Tears in My Eyes | 1984 | Lament | 4 | passionate, bittersweet | war, farewell
    Hymn | 1982 | Quartet | 4 | anthemic, epic | faith
- name: Japan
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, art pop, synth-pop]
  moods: [atmospheric, melancholic, groovy]
  sound: rubbery fretless bass and an exquisitely languid croon
  kin: [David Sylvian, Roxy Music, Duran Duran, Ultravox, The Associates, China Crisis, Yellow Magic Orchestra]
  tracks: |
    Ghosts | 1981 | Tin Drum | 1 | eerie, sparse | mental health
    Quiet Life | 1979 | Quiet Life | 4 | danceable, smooth
    Nightporter | 1980 | Gentlemen Take Polaroids | 1 | melancholic, nocturnal | longing
- name: Alphaville
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, europop]
  moods: [epic, nostalgic, romantic]
  sound: Cold War yearning in soaring German synth anthems
  kin: [a-ha, Camouflage, Ultravox, Orchestral Manoeuvres in the Dark, Erasure, Pet Shop Boys, Modern Talking]
  tracks: |
    Forever Young | 1984 | Forever Young | 2 | nostalgic, anthemic | growing up, death
    Big in Japan | 1984 | Forever Young | 3 | melancholic, danceable | addiction
    Sounds Like a Melody | 1984 | Forever Young | 4 | danceable, romantic | dancing
- name: Bronski Beat
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, hi-nrg, new wave]
  moods: [danceable, passionate, melancholic]
  sound: a keening falsetto carrying gay defiance onto the dance floor
  kin: [Pet Shop Boys, Erasure, Soft Cell, Yazoo, Frankie Goes To Hollywood, Dead Or Alive, Sylvester]
  tracks: |
    Smalltown Boy | 1984 | The Age of Consent | 4 | melancholic, danceable | identity, home
    Why? | 1984 | The Age of Consent | 5 | angry, danceable | protest, identity
    Hit That Perfect Beat | 1985 | Truthdare Doubledare | 5 | energetic, danceable | dancing
- name: Frankie Goes To Hollywood
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, hi-nrg]
  moods: [epic, danceable, sensual]
  sound: sex and nuclear dread in colossal studio productions
  kin: [Propaganda, Dead Or Alive, Art of Noise, Bronski Beat, ABC, Heaven 17, Duran Duran]
  tracks: |
    Relax | 1983 | Welcome to the Pleasuredome | 4 | sensual, danceable | desire
    The Power of Love | 1984 | Welcome to the Pleasuredome | 2 | romantic, epic | love
    Two Tribes | 1984 | Welcome to the Pleasuredome | 5 | energetic, tense | war
- name: Culture Club
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [new wave, pop, blue-eyed soul]
  moods: [warm, playful, bittersweet]
  sound: honeyed soul vocals over light reggae and Motown pop
  kin: [Wham!, Thompson Twins, Spandau Ballet, ABC, Duran Duran, Cyndi Lauper, Scritti Politti]
  tracks: |
    Karma Chameleon | 1983 | Colour by Numbers | 4 | happy, playful | love
    Do You Really Want to Hurt Me | 1982 | Kissing to Be Clever | 2 | bittersweet, mellow | heartbreak
    Time (Clock of the Heart) | 1982 | | 3 | smooth, bittersweet | love
- name: Spandau Ballet
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, new romantic, sophisti-pop]
  moods: [smooth, romantic, confident]
  sound: sharp-suited crooning with wine-bar saxophone
  kin: [Duran Duran, ABC, Culture Club, Johnny Hates Jazz, Wham!, Ultravox, Simply Red]
  tracks: |
    True | 1983 | True | 2 | romantic, smooth | love, music
    Gold | 1983 | True | 4 | triumphant, confident | self-belief
    To Cut a Long Story Short | 1980 | Journeys to Glory | 4 | danceable, tense
- name: ABC
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, sophisti-pop, synth-pop]
  moods: [lush, romantic, danceable]
  sound: gold-lamé heartbreak with sweeping strings and arch rhymes
  kin: [Heaven 17, Spandau Ballet, The Human League, Scritti Politti, Roxy Music, The Associates, Duran Duran]
  tracks: |
    The Look of Love | 1982 | The Lexicon of Love | 4 | lush, danceable | love
    Poison Arrow | 1982 | The Lexicon of Love | 4 | groovy, passionate | heartbreak
    All of My Heart | 1982 | The Lexicon of Love | 2 | lush, bittersweet | heartbreak
- name: Simple Minds
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [new wave, pop rock, synth-pop]
  moods: [anthemic, epic, uplifting]
  sound: shimmering Glasgow art rock blown up to stadium scale
  kin: [Tears for Fears, U2, Ultravox, Icehouse, Duran Duran, Orchestral Manoeuvres in the Dark, INXS, The Associates, Visage]
  tracks: |
    Don't You (Forget About Me) | 1985 | | 4 | anthemic, nostalgic | longing | from The Breakfast Club
    Alive and Kicking | 1985 | Once Upon a Time | 4 | uplifting, anthemic | love
    Someone Somewhere (In Summertime) | 1982 | New Gold Dream (81-82-83-84) | 3 | dreamy, romantic | summer
    Theme for Great Cities | 1981 | Sister Feelings Call | 4 | hypnotic, cinematic | | instrumental; deep
- name: Thompson Twins
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, synth-pop, dance-pop]
  moods: [danceable, romantic, playful]
  sound: percussion-strewn synth-pop with big chanted choruses
  kin: [Howard Jones, Culture Club, The Human League, Nik Kershaw, Eurythmics, Blancmange, Tears for Fears]
  tracks: |
    Hold Me Now | 1983 | Into the Gap | 3 | romantic, bittersweet | love
    Doctor! Doctor! | 1984 | Into the Gap | 3 | passionate, danceable | desire
    If You Were Here | 1983 | Quick Step & Side Kick | 2 | dreamy, bittersweet | | from Sixteen Candles
- name: Howard Jones
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, pop]
  moods: [hopeful, uplifting, danceable]
  sound: one-man-band synth-pop full of kindly philosophy
  kin: [Nik Kershaw, Thompson Twins, Thomas Dolby, Tears for Fears, China Crisis, a-ha, Level 42]
  tracks: |
    Things Can Only Get Better | 1985 | Dream into Action | 4 | uplifting, groovy | perseverance
    What Is Love? | 1983 | Human's Lib | 3 | reflective | love
    No One Is to Blame | 1985 | Dream into Action | 2 | bittersweet, tender | longing
- name: Nik Kershaw
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, pop rock]
  moods: [quirky, bittersweet, danceable]
  sound: teen-magazine pop hiding devious jazz chords
  kin: [Howard Jones, Thomas Dolby, Level 42, Thompson Twins, a-ha, Tears for Fears, New Musik]
  tracks: |
    Wouldn't It Be Good | 1984 | Human Racing | 3 | bittersweet, anthemic | longing
    The Riddle | 1984 | The Riddle | 3 | quirky
    I Won't Let the Sun Go Down on Me | 1983 | Human Racing | 4 | danceable, sunny | war
- name: A Flock of Seagulls
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, synth-pop, post-punk]
  moods: [energetic, dreamy, romantic]
  sound: echoing guitar trails and UFO romance
  kin: [Orchestral Manoeuvres in the Dark, Gary Numan, Ultravox, Berlin, Icehouse, Duran Duran, The Cars]
  tracks: |
    I Ran (So Far Away) | 1982 | A Flock of Seagulls | 4 | energetic, atmospheric | space
    Space Age Love Song | 1982 | A Flock of Seagulls | 4 | dreamy, romantic | love
    Wishing (If I Had a Photograph of You) | 1982 | Listen | 3 | melancholic, dreamy | longing
- name: Heaven 17
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new wave, electronic]
  moods: [groovy, danceable, confident]
  sound: socialist synth-funk dressed in boardroom suits
  kin: [The Human League, ABC, Blancmange, Scritti Politti, Propaganda, Visage, China Crisis]
  tracks: |
    Temptation | 1983 | The Luxury Gap | 5 | passionate, danceable | desire
    Let Me Go | 1982 | The Luxury Gap | 3 | melancholic, groovy | heartbreak
    (We Don't Need This) Fascist Groove Thang | 1981 | Penthouse and Pavement | 5 | groovy, rebellious | protest
- name: Visage
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new romantic, new wave]
  moods: [nocturnal, danceable, dark]
  sound: powdered Blitz-club poise over Continental synths
  kin: [Ultravox, The Human League, Gary Numan, Japan, Soft Cell, John Foxx, Propaganda]
  tracks: |
    Fade to Grey | 1980 | Visage | 3 | melancholic, hypnotic | loneliness
    Mind of a Toy | 1980 | Visage | 4 | eerie, danceable
    The Damned Don't Cry | 1982 | The Anvil | 3 | melancholic, nocturnal | travel
- name: Thomas Dolby
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new wave, art pop]
  moods: [quirky, reflective, playful]
  sound: mad-professor funk and wistful shortwave-radio ballads
  kin: [The Buggles, Howard Jones, Prefab Sprout, New Musik, Nik Kershaw, Gary Numan, Oingo Boingo]
  tracks: |
    She Blinded Me with Science | 1982 | The Golden Age of Wireless | 4 | quirky, funny | technology, love
    Airwaves | 1982 | The Golden Age of Wireless | 2 | melancholic, lush | technology
    Screen Kiss | 1984 | The Flat Earth | 2 | dreamy, bittersweet | storytelling
- name: Dead Or Alive
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, hi-nrg, dance-pop]
  moods: [energetic, danceable, confident]
  sound: a booming, flamboyant baritone over galloping hi-NRG
  kin: [Frankie Goes To Hollywood, Bananarama, Bronski Beat, Soft Cell, Erasure, Culture Club, Pet Shop Boys]
  tracks: |
    You Spin Me Round (Like a Record) | 1984 | Youthquake | 5 | danceable, energetic | desire
    Brand New Lover | 1986 | Mad, Bad and Dangerous to Know | 4 | danceable, confident | desire
    Lover Come Back to Me | 1985 | Youthquake | 5 | energetic | longing
- name: Berlin
  country: US
  language: en
  voice: female
  fame: 3
  genres: [new wave, synth-pop, pop rock]
  moods: [sensual, romantic, danceable]
  sound: sultry Los Angeles synth-pop with European chill
  kin: [Kim Wilde, A Flock of Seagulls, Eurythmics, Book of Love, Laura Branigan, Blondie]
  beyond: [Missing Persons]
  tracks: |
    Take My Breath Away | 1986 | Count Three & Pray | 2 | romantic, dreamy | love | from Top Gun
    The Metro | 1981 | Pleasure Victim | 4 | melancholic, energetic | heartbreak, travel
    No More Words | 1984 | Love Life | 4 | danceable, confident | love
- name: The Buggles
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, new wave, art pop]
  moods: [nostalgic, quirky, playful]
  sound: plastic-age nostalgia sung through a radio speaker
  kin: [New Musik, Thomas Dolby, Art of Noise, Sparks, Telex, Orchestral Manoeuvres in the Dark, Gary Numan]
  tracks: |
    Video Killed the Radio Star | 1979 | The Age of Plastic | 4 | nostalgic, playful | technology, music
    Elstree | 1980 | The Age of Plastic | 3 | nostalgic, bittersweet | storytelling
    I Am a Camera | 1981 | Adventures in Modern Recording | 2 | dreamy, melancholic
- name: The Cars
  country: US
  language: en
  voice: male
  fame: 4
  genres: [new wave, power pop, pop rock]
  moods: [energetic, playful, confident]
  sound: chrome-plated guitar hooks with hiccups and squiggly synths
  kin: [Cheap Trick, The Go-Go's, Men At Work, A Flock of Seagulls, The B-52's, Oingo Boingo, Blondie, Devo, Martha and the Muffins, New Musik]
  tracks: |
    Just What I Needed | 1978 | The Cars | 4 | energetic, confident | desire
    Drive | 1984 | Heartbeat City | 2 | melancholic, dreamy | heartbreak
    My Best Friend's Girl | 1978 | The Cars | 4 | playful | heartbreak
    You Might Think | 1984 | Heartbeat City | 4 | happy, playful | love
    Moving in Stereo | 1978 | The Cars | 3 | hypnotic, dark | | from Fast Times at Ridgemont High
- name: The B-52's
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [new wave, dance-rock, post-punk]
  moods: [playful, quirky, danceable]
  sound: thrift-store surf riffs, beehive harmonies and barked nonsense
  kin: [Talking Heads, The Go-Go's, Oingo Boingo, Martha and the Muffins, Deee-Lite, Devo, Blondie]
  tracks: |
    Love Shack | 1989 | Cosmic Thing | 4 | happy, danceable | party, road
    Rock Lobster | 1978 | The B-52's | 5 | funny, quirky | sea, party
    Roam | 1989 | Cosmic Thing | 4 | sunny, uplifting | travel
    Private Idaho | 1980 | Wild Planet | 5 | energetic, quirky
- name: Men At Work
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [new wave, pop rock, reggae rock]
  moods: [quirky, sunny, playful]
  sound: flute, sax and reggae bounce with anxious Australian wit
  kin: [Icehouse, The Cars, Oingo Boingo, Nik Kershaw, Thompson Twins, The Police, Crowded House, Martha and the Muffins, New Musik]
  tracks: |
    Down Under | 1981 | Business as Usual | 4 | playful, sunny | travel, home
    Who Can It Be Now? | 1981 | Business as Usual | 4 | tense, groovy | mental health
    Overkill | 1983 | Cargo | 3 | nocturnal, bittersweet | mental health, night
- name: The Go-Go's
  country: US
  language: en
  voice: female
  fame: 3
  genres: [new wave, power pop, pop rock]
  moods: [happy, energetic, sunny]
  sound: punk-club speed sweetened with surf-pop harmonies
  kin: [The Bangles, Belinda Carlisle, The B-52's, The Cars, Cyndi Lauper, Bananarama, Blondie]
  tracks: |
    We Got the Beat | 1981 | Beauty and the Beat | 5 | happy, energetic | dancing
    Our Lips Are Sealed | 1981 | Beauty and the Beat | 4 | sunny, playful | love
    Vacation | 1982 | Vacation | 4 | sunny, bittersweet | summer, longing
- name: Oingo Boingo
  country: US
  language: en
  voice: male
  fame: 3
  genres: [new wave, ska, art pop, zolo]
  moods: [quirky, energetic, eerie]
  sound: manic horn-driven carnival rock with a skeleton grin
  kin: [The B-52's, Sparks, Thomas Dolby, Adam Ant, XTC, Men At Work, Devo]
  tracks: |
    Dead Man's Party | 1985 | Dead Man's Party | 4 | playful, danceable | halloween, death
    Weird Science | 1985 | Dead Man's Party | 4 | quirky, energetic | technology | from Weird Science
    Just Another Day | 1985 | Dead Man's Party | 4 | tense, bittersweet | mental health
- name: Adam Ant
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, new romantic, post-punk]
  moods: [playful, confident, energetic]
  sound: dandy war whoops over double drums and twang
  kin: [Duran Duran, Oingo Boingo, Culture Club, The B-52's, Dead Or Alive, Billy Idol]
  beyond: [Bow Wow Wow]
  tracks: |
    Goody Two Shoes | 1982 | Friend or Foe | 5 | playful, energetic | identity
    Desperate but Not Serious | 1982 | Friend or Foe | 4 | quirky, confident | desire
    Wonderful | 1995 | Wonderful | 2 | tender, bittersweet | heartbreak
- name: Propaganda
  country: DE
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, art pop, new wave]
  moods: [dark, epic, danceable]
  sound: Düsseldorf expressionism in vast, steely productions
  kin: [Art of Noise, Frankie Goes To Hollywood, Eurythmics, Depeche Mode, Heaven 17, Visage, Ladytron]
  tracks: |
    Duel | 1985 | A Secret Wish | 4 | bittersweet, danceable | love
    Dr. Mabuse | 1984 | A Secret Wish | 4 | dark, cinematic | storytelling
    p:Machinery | 1985 | A Secret Wish | 4 | epic, danceable | technology
- name: John Foxx
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, minimal wave, new wave]
  moods: [dark, hypnotic, lonely]
  sound: concrete-cold electronics about empty cities and burning cars
  kin: [Gary Numan, Ultravox, Fad Gadget, Kraftwerk, The Human League, Visage, Telex]
  tracks: |
    Underpass | 1980 | Metamatic | 3 | dark, hypnotic | city
    No-One Driving | 1980 | Metamatic | 4 | tense | technology
    Europe After the Rain | 1981 | The Garden | 3 | romantic, nostalgic | rain
- name: Fad Gadget
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, industrial, minimal wave]
  moods: [dark, quirky, tense]
  sound: black-humoured social horror on synths and power drills
  kin: [John Foxx, Depeche Mode, Soft Cell, Gary Numan, The Human League, Blancmange, Cabaret Voltaire]
  tracks: |
    Collapsing New People | 1983 | Gag | 3 | dark, danceable | night
    Ricky's Hand | 1980 | | 4 | tense, quirky | drinking
    Back to Nature | 1979 | | 3 | eerie, hypnotic | nature
- name: China Crisis
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, sophisti-pop, new wave]
  moods: [mellow, bittersweet, dreamy]
  sound: gentle Merseyside pop with oboes and Steely Dan polish
  kin: [Orchestral Manoeuvres in the Dark, Fiat Lux, It's Immaterial, Prefab Sprout, The Blue Nile, Black, Japan]
  tracks: |
    Wishful Thinking | 1983 | Working with Fire and Steel | 2 | tender, dreamy | longing
    Black Man Ray | 1985 | Flaunt the Imperfection | 3 | mellow, smooth
    Christian | 1982 | | 2 | melancholic, atmospheric | war
- name: Blancmange
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new wave, electronic]
  moods: [quirky, danceable]
  sound: nervy Lancashire synth-pop laced with tabla and sitar
  kin: [Heaven 17, Yazoo, Soft Cell, Thompson Twins, Fiat Lux, Orchestral Manoeuvres in the Dark, Fad Gadget]
  tracks: |
    Living on the Ceiling | 1982 | Happy Families | 4 | quirky, danceable
    Don't Tell Me | 1984 | Mange Tout | 4 | happy, danceable | love
    Waves | 1982 | Happy Families | 2 | lush, melancholic | sea
- name: The Associates
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [new wave, art pop, post-punk]
  moods: [passionate, lush, quirky]
  sound: a delirious operatic voice over glittering, overloaded pop
  kin: [Sparks, Japan, ABC, Soft Cell, Simple Minds, Propaganda, Scritti Politti]
  tracks: |
    Party Fears Two | 1982 | Sulk | 4 | passionate, euphoric | drinking
    Club Country | 1982 | Sulk | 4 | energetic, tense
    Breakfast | 1985 | Perhaps | 2 | melancholic, lush
- name: Camouflage
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new wave, darkwave]
  moods: [melancholic, danceable]
  sound: sombre Swabian synth-pop with a soft baritone ache
  kin: [Depeche Mode, Alphaville, Erasure, Orchestral Manoeuvres in the Dark, Propaganda, Book of Love, Pet Shop Boys]
  tracks: |
    The Great Commandment | 1987 | Voices & Images | 4 | dark, danceable | protest
    Love Is a Shield | 1989 | Methods of Silence | 3 | romantic, melancholic | love
    That Smiling Face | 1988 | Voices & Images | 3 | melancholic, danceable | love
- name: Book of Love
  country: US
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, new wave, dance-pop]
  moods: [danceable, dreamy, playful]
  sound: tubular bells and deadpan art-school club pop
  kin: [Erasure, Yazoo, Strawberry Switchblade, Berlin, Depeche Mode, Camouflage, Ladytron]
  tracks: |
    Boy | 1985 | Book of Love | 4 | danceable, bittersweet | identity
    I Touch Roses | 1985 | Book of Love | 4 | dreamy, danceable
    Modigliani (Lost in Your Eyes) | 1986 | Book of Love | 3 | romantic, hypnotic | love
- name: Strawberry Switchblade
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, new wave, indie pop]
  moods: [bittersweet, dreamy, playful]
  sound: polka-dot harmonies masking songs of dread
  kin: [Book of Love, Bananarama, Virginia Astley, The Dream Academy, Saint Etienne, Sally Shapiro]
  beyond: [Altered Images]
  tracks: |
    Since Yesterday | 1984 | Strawberry Switchblade | 3 | bittersweet, dreamy
    Trees and Flowers | 1983 | | 2 | tender, melancholic | mental health
    Jolene | 1985 | | 4 | danceable, bittersweet | love
- name: New Musik
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [synth-pop, new wave, power pop]
  moods: [quirky, bittersweet, playful]
  sound: twelve-string strum and ingenious synths on paranoid pop
  kin: [The Buggles, Thomas Dolby, Orchestral Manoeuvres in the Dark, Telex, China Crisis, Nik Kershaw, Fiat Lux]
  tracks: |
    Living by Numbers | 1980 | From A to B | 4 | playful, quirky | identity
    This World of Water | 1980 | From A to B | 4 | quirky, energetic | sea
    The Planet Doesn't Mind | 1981 | Warp | 3 | groovy, quirky | nature
- name: Telex
  country: BE
  language: fr
  voice: male
  fame: 2
  genres: [synth-pop, electronic, space disco]
  moods: [quirky, playful, danceable]
  sound: poker-faced Belgian vocoder disco
  kin: [Kraftwerk, Sparks, The Buggles, New Musik, John Foxx, Art of Noise, Yellow Magic Orchestra]
  tracks: |
    Moskow Diskow | 1979 | Looking for Saint Tropez | 4 | danceable, hypnotic | travel
    Euro-Vision | 1980 | Neurovision | 3 | funny, quirky | music
    Twist à Saint-Tropez | 1978 | Looking for Saint Tropez | 3 | quirky, playful | dancing
- name: Fiat Lux
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [synth-pop, new wave, sophisti-pop]
  moods: [melancholic, atmospheric, romantic]
  sound: rich-voiced Yorkshire synth ballads with mournful saxophone
  kin: [China Crisis, Blancmange, Japan, Orchestral Manoeuvres in the Dark, Black, It's Immaterial, Talk Talk]
  tracks: |
    Secrets | 1984 | Hired History | 2 | melancholic, tender | love
    Blue Emotion | 1984 | Hired History | 3 | bittersweet, danceable | war
    Photography | 1983 | Hired History | 2 | atmospheric, melancholic
- name: Martha and the Muffins
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [new wave, art pop, post-punk]
  moods: [energetic, quirky, bittersweet]
  sound: office-worker daydreams with wiry guitar and saxophone
  kin: [The B-52's, The Go-Go's, Talking Heads, Jane Siberry, Berlin, The Cars, New Musik]
  tracks: |
    Echo Beach | 1980 | Metro Music | 4 | energetic, nostalgic | work, sea
    Swimming | 1981 | This Is the Ice Age | 3 | hypnotic, atmospheric
    Women Around the World at Work | 1981 | This Is the Ice Age | 4 | energetic | work, protest
- name: Icehouse
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [new wave, synth-pop, pop rock]
  moods: [atmospheric, romantic, anthemic]
  sound: wide, heat-hazed Australian synth rock with a suave croon
  kin: [Simple Minds, Roxy Music, Japan, Ultravox, Men At Work, A Flock of Seagulls, INXS]
  tracks: |
    Great Southern Land | 1982 | Primitive Man | 3 | atmospheric, epic | home, history
    Electric Blue | 1987 | Man of Colours | 4 | romantic, anthemic | desire
    Hey Little Girl | 1982 | Primitive Man | 3 | smooth, nocturnal
- name: Kraftwerk
  country: DE
  language: de
  voice: male
  fame: 4
  genres: [electronic, synth-pop, krautrock, electro]
  moods: [hypnotic, quirky, danceable]
  sound: precise, wistful machine hymns to motorways, trains and computers
  kin: [Telex, Jean-Michel Jarre, Gary Numan, Model 500, Orchestral Manoeuvres in the Dark, John Foxx, NEU!, Yellow Magic Orchestra]
  tracks: |
    The Model | 1978 | The Man-Machine | 3 | danceable, melancholic | desire | language en
    Autobahn | 1974 | Autobahn | 3 | hypnotic, sunny | road
    Computer Love | 1981 | Computer World | 3 | lonely, tender | technology, loneliness | language en
    The Robots | 1978 | The Man-Machine | 3 | hypnotic, quirky | technology | language en
    Trans-Europe Express | 1977 | Trans-Europe Express | 3 | hypnotic | travel | language en
    Radioactivity | 1975 | Radio-Activity | 2 | eerie,hypnotic | technology
    Tour de France | 1983 | | 4 | hypnotic,danceable | road | language fr
    Franz Schubert | 1977 | Trans-Europe Express | 1 | calm, dreamy | | instrumental; deep
- name: Jean-Michel Jarre
  country: FR
  voice: none
  fame: 4
  genres: [electronic, progressive electronic, ambient]
  moods: [atmospheric, epic, hypnotic]
  sound: bubbling analogue space suites made for laser-lit skylines
  kin: [Vangelis, Kraftwerk, Art of Noise, Air, Robert Miles, Lindstrøm, Tangerine Dream]
  tracks: |
    Oxygène, Pt. 4 | 1976 | Oxygène | 3 | dreamy, hypnotic
    Oxygène, Pt. 2 | 1976 | Oxygène | 3 | atmospheric, epic
    Équinoxe, Pt. 5 | 1978 | Équinoxe | 4 | uplifting, energetic
    Souvenir of China | 1982 | The Concerts in China | 1 | melancholic, cinematic
- name: Art of Noise
  country: GB
  voice: none
  fame: 3
  genres: [electronic, synth-pop, sound collage]
  moods: [quirky, playful, atmospheric]
  sound: Fairlight collages of car engines, orchestra stabs and sighs
  kin: [Propaganda, Kraftwerk, The Buggles, Frankie Goes To Hollywood, "808 State", Jean-Michel Jarre, Yello]
  tracks: |
    Moments in Love | 1983 | Who's Afraid of the Art of Noise? | 1 | sensual, dreamy
    Close (To the Edit) | 1984 | Who's Afraid of the Art of Noise? | 4 | quirky, groovy
    Peter Gunn | 1986 | In Visible Silence | 4 | groovy, cinematic | | with Duane Eddy
- name: Prefab Sprout
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [sophisti-pop, new wave, jangle pop]
  moods: [romantic, lush, bittersweet]
  sound: wordy, swooning songcraft with Broadway chords and airy harmonies
  kin: [The Blue Nile, Aztec Camera, Scritti Politti, Danny Wilson, Deacon Blue, Everything But The Girl, China Crisis]
  tracks: |
    When Love Breaks Down | 1984 | Steve McQueen | 3 | bittersweet, lush | heartbreak
    The King of Rock 'n' Roll | 1988 | From Langley Park to Memphis | 4 | playful, funny | music
    Bonny | 1985 | Steve McQueen | 3 | melancholic, tender | heartbreak
    Wild Horses | 1990 | Jordan: The Comeback | 2 | smooth, dreamy | longing
- name: The Blue Nile
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [sophisti-pop, synth-pop, art pop]
  moods: [nocturnal, melancholic, romantic]
  sound: rain-streaked city lights and a weary, yearning croon
  kin: [Prefab Sprout, Talk Talk, David Sylvian, It's Immaterial, China Crisis, Black, Deacon Blue]
  tracks: |
    The Downtown Lights | 1989 | Hats | 3 | nocturnal, romantic | city, night
    Tinseltown in the Rain | 1984 | A Walk Across the Rooftops | 3 | bittersweet, passionate | rain, city
    Let's Go Out Tonight | 1989 | Hats | 1 | sad, nocturnal | night, love
- name: Scritti Politti
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [sophisti-pop, synth-pop, new wave]
  moods: [groovy, smooth, playful]
  sound: sugar-spun vocals and philosophy over jewelled machine funk
  kin: [Prefab Sprout, ABC, Heaven 17, Level 42, The Style Council, Culture Club, Junior Boys]
  tracks: |
    Perfect Way | 1985 | Cupid & Psyche 85 | 4 | groovy, playful | love
    Wood Beez (Pray Like Aretha Franklin) | 1984 | Cupid & Psyche 85 | 4 | groovy, danceable | love
    The "Sweetest Girl" | 1981 | Songs to Remember | 2 | mellow, dreamy | love
- name: The Style Council
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [sophisti-pop, blue-eyed soul, new wave]
  moods: [smooth, sunny, groovy]
  sound: café jazz and socialist soul in Continental knitwear
  kin: [Everything But The Girl, Swing Out Sister, Prefab Sprout, Simply Red, Scritti Politti, Aztec Camera, The Jam]
  tracks: |
    Shout to the Top! | 1984 | | 4 | uplifting, energetic | perseverance
    Long Hot Summer | 1983 | | 2 | smooth, bittersweet | summer, heartbreak
    You're the Best Thing | 1984 | Café Bleu | 2 | romantic, smooth | love
- name: Everything But The Girl
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [sophisti-pop, downtempo, electronic]
  moods: [melancholic, smooth, nocturnal]
  sound: a steady, sorrowful alto moving from bossa nova to club beats
  kin: [The Style Council, Saint Etienne, Sade, Prefab Sprout, Massive Attack, Swing Out Sister, Lamb]
  tracks: |
    Missing | 1994 | Amplified Heart | 3 | melancholic, nocturnal | longing
    Each and Every One | 1984 | Eden | 2 | smooth, bittersweet | heartbreak
    Walking Wounded | 1996 | Walking Wounded | 3 | melancholic, atmospheric | heartbreak
    Nothing Left to Lose | 2023 | Fuse | 4 | nocturnal, danceable | longing
- name: Swing Out Sister
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [sophisti-pop, jazz pop, pop soul]
  moods: [sunny, smooth, lush]
  sound: bob-haired jet-set pop with Bacharach horns
  kin: [The Style Council, Everything But The Girl, Level 42, Saint Etienne, Simply Red, Johnny Hates Jazz]
  beyond: [Basia]
  tracks: |
    Breakout | 1986 | It's Better to Travel | 4 | uplifting, happy | self-belief
    Am I the Same Girl | 1992 | Get in Touch with Yourself | 3 | sunny, groovy | love
    Twilight World | 1987 | It's Better to Travel | 3 | smooth, nocturnal
- name: Level 42
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [sophisti-pop, jazz-funk, synth-pop]
  moods: [groovy, smooth, danceable]
  sound: machine-gun slap bass under sleek pop choruses
  kin: [Scritti Politti, Simply Red, Swing Out Sister, Nik Kershaw, Johnny Hates Jazz, The Style Council, Jamiroquai]
  tracks: |
    Something About You | 1985 | World Machine | 4 | groovy, romantic | love
    Lessons in Love | 1986 | Running in the Family | 4 | energetic, groovy | love
    Love Games | 1981 | Level 42 | 4 | groovy | love
- name: Simply Red
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, blue-eyed soul, sophisti-pop]
  moods: [smooth, romantic, warm]
  sound: a supple Mancunian soul tenor over plush grooves
  kin: [George Michael, Seal, The Style Council, Level 42, Sade, Swing Out Sister, Phil Collins]
  tracks: |
    Holding Back the Years | 1985 | Picture Book | 2 | melancholic, smooth | growing up, family
    Stars | 1991 | Stars | 3 | romantic, smooth | longing
    If You Don't Know Me by Now | 1989 | A New Flame | 2 | tender, passionate | love
    Fairground | 1995 | Life | 4 | euphoric, danceable | love
- name: Johnny Hates Jazz
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [sophisti-pop, synth-pop, pop]
  moods: [smooth, bittersweet]
  sound: well-tailored heartbreak with spotless late-eighties sheen
  kin: [Spandau Ballet, Black, Danny Wilson, Level 42, Swing Out Sister, Rick Astley, China Crisis]
  tracks: |
    Shattered Dreams | 1987 | Turn Back the Clock | 3 | smooth, bittersweet | heartbreak
    Turn Back the Clock | 1987 | Turn Back the Clock | 2 | nostalgic, smooth | growing up
    I Don't Want to Be a Hero | 1987 | Turn Back the Clock | 4 | danceable | war
- name: Danny Wilson
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [sophisti-pop, blue-eyed soul, pop rock]
  moods: [romantic, warm, bittersweet]
  sound: Dundee daydreams with Steely Dan chords and soaring vocals
  kin: [Deacon Blue, Prefab Sprout, The Blue Nile, Johnny Hates Jazz, Aztec Camera, China Crisis, Black]
  tracks: |
    Mary's Prayer | 1987 | Meet Danny Wilson | 3 | bittersweet, uplifting | heartbreak
    The Second Summer of Love | 1989 | Bebop Moptop | 4 | playful, sunny | summer
    Davy | 1987 | Meet Danny Wilson | 2 | tender, smooth | farewell
- name: Deacon Blue
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [sophisti-pop, pop rock, blue-eyed soul]
  moods: [hopeful, passionate, warm]
  sound: working-class Glasgow stories with piano and entwined voices
  kin: [Danny Wilson, Prefab Sprout, The Blue Nile, Simple Minds, Aztec Camera, The Style Council]
  beyond: [Del Amitri]
  tracks: |
    Dignity | 1987 | Raintown | 3 | hopeful, anthemic | work, storytelling
    Real Gone Kid | 1988 | When the World Knows Your Name | 4 | energetic, happy | music
    Chocolate Girl | 1987 | Raintown | 3 | bittersweet, warm | storytelling
- name: It's Immaterial
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [sophisti-pop, art pop, new wave]
  moods: [reflective, atmospheric, quirky]
  sound: murmured northern travelogues over drizzly, drifting pop
  kin: [The Blue Nile, China Crisis, Black, The Dream Academy, Prefab Sprout, Fiat Lux, Talk Talk]
  tracks: |
    Driving Away from Home (Jim's Tune) | 1986 | Life's Hard and Then You Die | 3 | mellow, hypnotic | road
    Ed's Funky Diner | 1985 | Life's Hard and Then You Die | 4 | quirky, groovy | storytelling
    New Brighton | 1990 | Song | 2 | reflective, atmospheric | sea
- name: Black
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [sophisti-pop, new wave, pop]
  moods: [melancholic, smooth, romantic]
  sound: a velvet Liverpool baritone with a rueful half-smile
  kin: [The Blue Nile, China Crisis, It's Immaterial, Johnny Hates Jazz, Prefab Sprout, The Dream Academy]
  beyond: [Bryan Ferry]
  tracks: |
    Wonderful Life | 1986 | Wonderful Life | 2 | bittersweet, lonely | loneliness
    Sweetest Smile | 1987 | Wonderful Life | 1 | sad, smooth | heartbreak
    Everything's Coming Up Roses | 1987 | Wonderful Life | 4 | bittersweet, energetic
- name: The Dream Academy
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [sophisti-pop, dream pop, baroque pop]
  moods: [nostalgic, dreamy, lush]
  sound: paisley chamber pop with cor anglais and timpani
  kin: [Prefab Sprout, It's Immaterial, China Crisis, Virginia Astley, Strawberry Switchblade, The Blue Nile, Tears for Fears]
  tracks: |
    Life in a Northern Town | 1985 | The Dream Academy | 3 | nostalgic, anthemic | home, winter
    The Love Parade | 1985 | The Dream Academy | 3 | smooth, dreamy | love
    The Edge of Forever | 1985 | The Dream Academy | 3 | romantic, dreamy | love | from Ferris Bueller's Day Off
- name: Blondie
  country: US
  language: en
  voice: female
  fame: 5
  genres: [rock, new wave, pop rock, power pop]
  moods: [confident, danceable, playful]
  sound: ice-cool downtown pop that raids punk, disco and reggae
  kin: [Pretenders, The Go-Go's, The Cars, The B-52's, Talking Heads, Berlin, Ramones, Martha and the Muffins, Book of Love]
  tracks: |
    Heart of Glass | 1978 | Parallel Lines | 4 | danceable,dreamy | heartbreak | genre disco
    Call Me | 1980 | | 5 | energetic,confident | desire | from American Gigolo
    One Way or Another | 1978 | Parallel Lines | 4 | confident,raw | desire
    Atomic | 1979 | Eat to the Beat | 4 | danceable,euphoric | night
    The Tide Is High | 1980 | Autoamerican | 3 | sunny,happy | love | genre reggae
    Rapture | 1980 | Autoamerican | 3 | groovy,quirky
    Dreaming | 1979 | Eat to the Beat | 5 | euphoric,bittersweet
    Fade Away and Radiate | 1978 | Parallel Lines | 2 | eerie,atmospheric | | deep
- name: The Police
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, new wave, pop rock, reggae rock]
  moods: [energetic, tense, groovy]
  sound: taut reggae-laced rock with chiming guitar and a keening high voice
  kin: [Sting, Men At Work, Elvis Costello, Joe Jackson, XTC, Talking Heads, The Cars, The Ruts, New Musik]
  tracks: |
    Every Breath You Take | 1983 | Synchronicity | 3 | tense,melancholic | longing
    Roxanne | 1978 | Outlandos d'Amour | 3 | passionate,groovy | love,night
    Message in a Bottle | 1979 | Reggatta de Blanc | 4 | energetic,lonely | loneliness,sea
    Every Little Thing She Does Is Magic | 1981 | Ghost in the Machine | 4 | happy,sunny | love
    Walking on the Moon | 1979 | Reggatta de Blanc | 2 | sparse,groovy | love
    So Lonely | 1978 | Outlandos d'Amour | 4 | energetic,bittersweet | loneliness
    Don't Stand So Close to Me | 1980 | Zenyatta Mondatta | 3 | tense,groovy | storytelling
    Tea in the Sahara | 1983 | Synchronicity | 1 | atmospheric,sparse | storytelling | deep
- name: Devo
  country: US
  language: en
  voice: male
  fame: 4
  genres: [new wave, synth-pop, art punk, post-punk, synth punk, zolo]
  moods: [quirky, energetic, funny]
  sound: twitchy robot rock that satirises the human race
  kin: [Talking Heads, The B-52's, Oingo Boingo, XTC, Sparks, Gary Numan, Brainiac, Telex]
  tracks: |
    Whip It | 1980 | Freedom of Choice | 4 | quirky,danceable
    Uncontrollable Urge | 1978 | Q: Are We Not Men? A: We Are Devo! | 5 | energetic,quirky
    Girl U Want | 1980 | Freedom of Choice | 4 | energetic,playful | desire
    Beautiful World | 1981 | New Traditionalists | 3 | bittersweet,quirky
    Gates of Steel | 1980 | Freedom of Choice | 4 | anthemic,energetic | | deep
- name: INXS
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, new wave, funk rock, dance-rock]
  moods: [sensual, confident, groovy]
  sound: slinky funk riffs and a smouldering stadium frontman
  kin: [Duran Duran, Simple Minds, U2, Icehouse, Midnight Oil, Billy Idol, The Church, The Triffids]
  tracks: |
    Need You Tonight | 1987 | Kick | 3 | sensual,groovy | desire
    Never Tear Us Apart | 1987 | Kick | 2 | romantic,passionate | love
    New Sensation | 1987 | Kick | 4 | energetic,uplifting
    Don't Change | 1982 | Shabooh Shoobah | 4 | anthemic,euphoric
    Mystify | 1987 | Kick | 3 | groovy,romantic | love
- name: Pretenders
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [rock, new wave, pop rock, jangle pop]
  moods: [confident, bittersweet]
  sound: ringing guitars under a tough, tender vibrato
  kin: [Blondie, Elvis Costello, Patti Smith, The Go-Go's, Tom Petty, Nick Lowe, The Plimsouls, Martha and the Muffins]
  tracks: |
    Brass in Pocket | 1979 | Pretenders | 3 | confident,playful | self-belief
    Don't Get Me Wrong | 1986 | Get Close | 4 | happy,playful | love
    Back on the Chain Gang | 1982 | Learning to Crawl | 3 | bittersweet,nostalgic | grief
    I'll Stand by You | 1994 | Last of the Independents | 2 | tender,uplifting | love,friendship
    2000 Miles | 1983 | Learning to Crawl | 2 | tender,bittersweet | christmas,longing
- name: Elvis Costello
  aliases: [Elvis Costello & The Attractions]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, new wave, power pop, singer-songwriter, pub rock]
  moods: [passionate, bittersweet, energetic]
  sound: barbed wordplay spat over wiry organ-driven pop
  kin: [Nick Lowe, Joe Jackson, Squeeze, XTC, The Jam, Pretenders, Marshall Crenshaw, The dB's]
  tracks: |
    Alison | 1977 | My Aim Is True | 2 | tender,bittersweet | heartbreak
    Pump It Up | 1978 | This Year's Model | 5 | energetic,raw
    Oliver's Army | 1979 | Armed Forces | 4 | bittersweet,anthemic | war | explicit
    Watching the Detectives | 1977 | | 3 | tense,groovy | crime
    Shipbuilding | 1983 | Punch the Clock | 1 | melancholic,reflective | war,work
    Beyond Belief | 1982 | Imperial Bedroom | 3 | tense,complex | | deep
- name: Joe Jackson
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, pop rock, sophisti-pop]
  moods: [bittersweet, nocturnal]
  sound: sour-witted piano pop, from pub grit to Manhattan cocktails
  kin: [Elvis Costello, Squeeze, The Police, Nick Lowe, Ben Folds, Danny Wilson]
  tracks: |
    Steppin' Out | 1982 | Night and Day | 4 | nocturnal,hopeful | night,city
    Is She Really Going Out with Him? | 1978 | Look Sharp! | 3 | bittersweet,funny | longing
    It's Different for Girls | 1979 | I'm the Man | 3 | reflective | love
- name: Squeeze
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [new wave, power pop, pop rock]
  moods: [bittersweet, playful]
  sound: kitchen-sink short stories set to nimble pop tunes
  kin: [Elvis Costello, XTC, Nick Lowe, Crowded House, Joe Jackson, The Records]
  tracks: |
    Tempted | 1981 | East Side Story | 3 | smooth,bittersweet | desire
    Up the Junction | 1979 | Cool for Cats | 3 | bittersweet | storytelling
    Cool for Cats | 1979 | Cool for Cats | 4 | playful,quirky
- name: Billy Idol
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, new wave, hard rock, pop rock, dance-rock]
  moods: [rebellious, energetic]
  sound: a punk sneer over dance beats and ray-gun guitar
  kin: [The Cult, INXS, Adam Ant, The Psychedelic Furs, The Cars, Iggy Pop, Hanoi Rocks]
  tracks: |
    Rebel Yell | 1983 | Rebel Yell | 5 | rebellious,energetic | desire,night
    White Wedding | 1982 | Billy Idol | 4 | dark,confident | wedding
    Eyes Without a Face | 1983 | Rebel Yell | 2 | dreamy,melancholic | heartbreak
    Dancing with Myself | 1981 | | 5 | energetic,happy | dancing
- name: Yellow Magic Orchestra
  aliases: [YMO]
  country: JP
  language: en
  voice: male
  fame: 3
  genres: [electronic, synth-pop, j-pop]
  moods: [playful, quirky, danceable]
  sound: bright, precise computer pop with arcade bleeps and mock exotica
  kin: [Haruomi Hosono, Ryuichi Sakamoto, Kraftwerk, Japan, Telex, Susumu Hirasawa, Cornelius]
  tracks: |
    Rydeen | 1979 | Solid State Survivor | 4 | euphoric,playful | | instrumental
    Behind the Mask | 1979 | Solid State Survivor | 3 | groovy,hypnotic
    Firecracker | 1978 | Yellow Magic Orchestra | 3 | playful,danceable | | instrumental
- name: Yello
  country: CH
  language: en
  voice: male
  fame: 3
  genres: [electronic, synth-pop, art pop]
  moods: [quirky, groovy]
  sound: a dandy's bass growl amid cartoon sample collages
  kin: [Art of Noise, Kraftwerk, Telex, Falco, Propaganda, Thomas Dolby, Sparks]
  tracks: |
    Oh Yeah | 1985 | Stella | 3 | quirky | | from Ferris Bueller's Day Off
    The Race | 1988 | Flag | 5 | energetic | road
    Bostich | 1980 | Solid Pleasure | 4 | hypnotic
- name: Peter Schilling
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [pop, synth-pop, neue deutsche welle]
  moods: [euphoric, tense]
  sound: science-fiction parables with lift-off choruses
  kin: [Nena, Falco, Alphaville, A Flock of Seagulls, Camouflage, Ultravox, The Buggles]
  tracks: |
    Major Tom (völlig losgelöst) | 1982 | Fehler im System | 4 | euphoric | space
    The Different Story (World of Lust and Crime) | 1988 | | 4 | danceable | | language en
    Terra Titanic | 1984 | 120 Grad | 4 | tense | sea
- name: Men Without Hats
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [pop, synth-pop, new wave]
  moods: [quirky, danceable]
  sound: a stern baritone over toy-bright synths
  kin: [Devo, A Flock of Seagulls, The Human League, Thomas Dolby, Orchestral Manoeuvres in the Dark, Men At Work, The B-52's]
  tracks: |
    The Safety Dance | 1982 | Rhythm of Youth | 4 | playful | dancing
    Pop Goes the World | 1987 | Pop Goes the World | 4 | happy | music
    I Got the Message | 1982 | Rhythm of Youth | 4 | quirky
- name: Fine Young Cannibals
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, new wave, blue-eyed soul]
  moods: [groovy, bittersweet]
  sound: a strangled soul falsetto over cracking snares
  kin: [Simply Red, The Style Council, Eurythmics, INXS, The Specials, Culture Club, Prince]
  tracks: |
    She Drives Me Crazy | 1988 | The Raw & the Cooked | 4 | groovy | desire
    Good Thing | 1989 | The Raw & the Cooked | 4 | danceable | heartbreak
    Johnny Come Home | 1985 | Fine Young Cannibals | 4 | bittersweet | family
- name: Dexys Midnight Runners
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, new wave, blue-eyed soul]
  moods: [passionate, euphoric]
  sound: yelping soul sermons with brass or fiddles
  kin: [Madness, The Specials, Van Morrison, The Waterboys, The Jam, Elvis Costello, The Pogues]
  tracks: |
    Come On Eileen | 1982 | Too-Rye-Ay | 5 | euphoric | desire
    Geno | 1980 | Searching for the Young Soul Rebels | 4 | triumphant | music
    Jackie Wilson Said (I'm in Heaven When You Smile) | 1982 | Too-Rye-Ay | 4 | happy | love
- name: Big Country
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new wave, celtic rock]
  moods: [anthemic, uplifting]
  sound: guitars that skirl like bagpipes over marching drums
  kin: [Simple Minds, U2, The Waterboys, Midnight Oil, Echo & the Bunnymen, Deacon Blue, Thin Lizzy]
  tracks: |
    In a Big Country | 1983 | The Crossing | 5 | uplifting | perseverance
    Fields of Fire | 1983 | The Crossing | 5 | anthemic | war
    Look Away | 1986 | The Seer | 4 | anthemic | storytelling
- name: The Fixx
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new wave]
  moods: [tense, groovy]
  sound: glassy guitar and Cold War nerves
  kin: [A Flock of Seagulls, The Police, Duran Duran, Simple Minds, INXS, Icehouse, The Cars]
  tracks: |
    One Thing Leads to Another | 1983 | Reach the Beach | 4 | groovy
    Saved by Zero | 1983 | Reach the Beach | 3 | atmospheric
    Red Skies | 1982 | Shuttered Room | 4 | tense | war
- name: Wang Chung
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, new wave, synth-pop]
  moods: [danceable, playful]
  sound: clever chords smuggled into party anthems
  kin: [The Fixx, Thompson Twins, Howard Jones, Duran Duran, Nik Kershaw, Tears for Fears, ABC]
  tracks: |
    Everybody Have Fun Tonight | 1986 | Mosaic | 4 | happy | party
    Dance Hall Days | 1983 | Points on the Curve | 3 | nostalgic | dancing
    To Live and Die in L.A. | 1985 | To Live and Die in L.A. | 3 | nocturnal | city
- name: Go West
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, synth-pop, blue-eyed soul]
  moods: [uplifting, danceable]
  sound: vest-wearing soul belting over blaring synths
  kin: [Wang Chung, Level 42, Johnny Hates Jazz, Nik Kershaw, Daryl Hall & John Oates, Rick Astley, Spandau Ballet]
  tracks: |
    King of Wishful Thinking | 1990 | Indian Summer | 4 | uplifting | heartbreak | from Pretty Woman
    We Close Our Eyes | 1985 | Go West | 4 | energetic
    Call Me | 1985 | Go West | 4 | danceable | longing
- name: Lisa Lisa & Cult Jam
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, freestyle, r&b]
  moods: [danceable, romantic]
  sound: girl-group longing over clattering New York electro
  kin: [Exposé, Paula Abdul, Janet Jackson, Madonna, Gloria Estefan, New Edition, Afrika Bambaataa]
  tracks: |
    I Wonder If I Take You Home | 1985 | | 4 | danceable | desire
    Head to Toe | 1987 | Spanish Fly | 4 | happy | love
    All Cried Out | 1985 | | 2 | sad | heartbreak
- name: Exposé
  country: US
  language: en
  voice: female
  fame: 2
  genres: [pop, freestyle, dance-pop]
  moods: [danceable, bittersweet]
  sound: Miami heartbreak over syncopated drum machines
  kin: [Lisa Lisa & Cult Jam, Paula Abdul, Gloria Estefan, Bananarama, Madonna, Laura Branigan, Janet Jackson]
  tracks: |
    Point of No Return | 1985 | Exposure | 4 | danceable | love
    Come Go with Me | 1987 | Exposure | 4 | danceable | desire
    Seasons Change | 1987 | Exposure | 2 | bittersweet | heartbreak
