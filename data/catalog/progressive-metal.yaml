- name: TOOL
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, progressive metal, alternative metal, art rock]
  moods: [complex, hypnotic, dark]
  sound: coiling odd-metre grooves that build toward transcendence
  kin: [A Perfect Circle, Karnivool, Soen, Rishloo, Deftones, Chevelle, Mastodon, Porcupine Tree]
  tracks: |
    Schism | 2001 | Lateralus | 4 | complex, hypnotic | heartbreak
    Forty Six & 2 | 1996 | Ænima | 4 | hypnotic, heavy | identity
    Lateralus | 2001 | Lateralus | 4 | epic, spiritual, complex
    Sober | 1993 | Undertow | 3 | dark, heavy | addiction | explicit
    The Pot | 2006 | 10,000 Days | 4 | groovy, angry | | explicit
    Pneuma | 2019 | Fear Inoculum | 3 | hypnotic, spiritual
    Disposition | 2001 | Lateralus | 1 | meditative, hypnotic | | deep
    Pushit | 1996 | Ænima | 4 | epic, tense | heartbreak | deep; explicit
- name: Dream Theater
  country: US
  language: en
  voice: male
  fame: 4
  genres: [metal, progressive metal, progressive rock]
  moods: [complex, epic]
  sound: conservatory virtuosity in twenty-minute suites of shifting metre
  kin: [Symphony X, Haken, Fates Warning, Queensrÿche, Rush, Between the Buried and Me, Angra]
  tracks: |
    Pull Me Under | 1992 | Images and Words | 4 | epic, heavy | death
    Panic Attack | 2005 | Octavarium | 5 | tense, complex | mental health
    The Spirit Carries On | 1999 | Metropolis Pt. 2: Scenes from a Memory | 2 | hopeful, spiritual | death, faith
    The Dance of Eternity | 1999 | Metropolis Pt. 2: Scenes from a Memory | 5 | complex, energetic | | instrumental
    Another Day | 1992 | Images and Words | 2 | passionate, smooth
    Space-Dye Vest | 1994 | Awake | 2 | sad, dark | heartbreak | deep
- name: Opeth
  country: SE
  language: en
  voice: male
  fame: 4
  genres: [metal, progressive metal, progressive rock, death metal, progressive death metal]
  moods: [melancholic, complex, dark]
  sound: cavernous growls giving way to autumnal acoustic passages
  kin: [Katatonia, Edge of Sanity, Porcupine Tree, Enslaved, Wilderun, Soen, Be'lakor, Ne Obliviscaris]
  tracks: |
    Ghost of Perdition | 2005 | Ghost Reveries | 4 | complex, dark, epic
    Windowpane | 2003 | Damnation | 2 | melancholic, mellow | | genre progressive rock
    Harvest | 2001 | Blackwater Park | 2 | melancholic, warm | death
    Blackwater Park | 2001 | Blackwater Park | 4 | heavy, dark, epic
    In My Time of Need | 2003 | Damnation | 2 | sad, atmospheric | loneliness | genre progressive rock
    The Drapery Falls | 2001 | Blackwater Park | 3 | melancholic, epic
    Benighted | 1999 | Still Life | 1 | tender, nocturnal | night | deep
    Patterns in the Ivy | 2001 | Blackwater Park | 1 | sparse, melancholic | | deep; instrumental
- name: Gojira
  country: FR
  language: en
  voice: male
  fame: 4
  genres: [metal, progressive metal, groove metal, death metal]
  moods: [heavy, hypnotic, epic]
  sound: whale-sized riffs and pick scrapes in defence of the planet
  kin: [Mastodon, Meshuggah, Lamb of God, Sepultura, The Ocean, Morbid Angel, Jinjer]
  tracks: |
    Stranded | 2016 | Magma | 4 | heavy, groovy | grief
    Flying Whales | 2005 | From Mars to Sirius | 4 | epic, heavy | nature, sea
    Silvera | 2016 | Magma | 5 | heavy, energetic | nature
    L'Enfant Sauvage | 2012 | L'Enfant Sauvage | 5 | heavy, passionate | identity
    Amazonia | 2021 | Fortitude | 4 | groovy, heavy | nature, protest
- name: Meshuggah
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, djent, extreme metal]
  moods: [heavy, complex, hypnotic]
  sound: eight-string polyrhythms grinding like alien machinery
  kin: [Vildhjarta, Gojira, Periphery, TesseracT, Animals As Leaders, Fear Factory]
  beyond: [Car Bomb]
  tracks: |
    Bleed | 2008 | obZen | 5 | aggressive, hypnotic | death
    Rational Gaze | 2002 | Nothing | 4 | groovy, complex
    Demiurge | 2012 | Koloss | 4 | heavy, groovy
- name: Queensrÿche
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, heavy metal]
  moods: [epic, passionate]
  sound: Geoff Tate's operatic conspiracies over sleek, thoughtful metal
  kin: [Fates Warning, Dream Theater, Iron Maiden, Dokken, Symphony X, Kamelot]
  beyond: [Savatage]
  tracks: |
    Silent Lucidity | 1990 | Empire | 2 | tender, lush | night
    Eyes of a Stranger | 1988 | Operation: Mindcrime | 4 | epic, passionate | identity
    Jet City Woman | 1990 | Empire | 4 | anthemic, romantic | longing, home
- name: Symphony X
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, power metal, neoclassical metal]
  moods: [complex, epic]
  sound: neoclassical shred and a leonine voice retelling myths
  kin: [Dream Theater, Angra, Kamelot, Fates Warning, Stratovarius, Haken, Queensrÿche]
  tracks: |
    Of Sins and Shadows | 1997 | The Divine Wings of Tragedy | 5 | complex, energetic
    Paradise Lost | 2007 | Paradise Lost | 3 | epic, melancholic | love
    Inferno (Unleash the Fire) | 2002 | The Odyssey | 5 | aggressive, complex
- name: Fates Warning
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, heavy metal]
  moods: [complex, melancholic]
  sound: brooding, intricate metal that moved from fable to introspection
  kin: [Queensrÿche, Dream Theater, Symphony X, Sumerlands, Iron Maiden, Soen, Rush]
  tracks: |
    The Eleventh Hour | 1991 | Parallels | 3 | epic, melancholic
    Guardian | 1986 | Awaken the Guardian | 4 | epic, passionate
    Point of View | 1991 | Parallels | 4 | anthemic, complex
- name: Devin Townsend
  aliases: [Devin Townsend Project]
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, progressive rock]
  moods: [epic, euphoric, quirky]
  sound: a cosmic wall of sound, equally silly and sincere
  kin: [Haken, Leprous, Between the Buried and Me, VOLA, Gojira, Opeth]
  beyond: [Strapping Young Lad]
  tracks: |
    Kingdom | 2000 | Physicist | 5 | epic, euphoric | love
    Deadhead | 2003 | Accelerated Evolution | 3 | passionate, atmospheric | love
    Life | 1997 | Ocean Machine: Biomech | 4 | uplifting, lush | death
- name: Between the Buried and Me
  aliases: [BTBAM]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, metalcore]
  moods: [complex, epic, quirky]
  sound: death metal, polka and space opera inside a single song
  kin: [Protest The Hero, The Dillinger Escape Plan, Haken, Periphery, Cynic, Opeth, The Contortionist]
  tracks: |
    Selkies: The Endless Obsession | 2005 | Alaska | 5 | complex, epic
    White Walls | 2007 | Colors | 5 | epic, aggressive | music
    The Coma Machine | 2015 | Coma Ecliptic | 4 | complex, epic | storytelling
- name: Haken
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, progressive rock]
  moods: [complex, quirky]
  sound: playful counterpoint vocals and gleaming, angular riffs
  kin: [Leprous, Caligula's Horse, Dream Theater, Between the Buried and Me, VOLA, Devin Townsend, Gentle Giant]
  tracks: |
    Cockroach King | 2013 | The Mountain | 3 | quirky, complex | money
    1985 | 2016 | Affinity | 4 | nostalgic, complex
    Prosthetic | 2020 | Virus | 5 | heavy, complex
- name: Leprous
  country: "NO"
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, art rock]
  moods: [passionate, complex, melancholic]
  sound: stabbing syncopation beneath Einar Solberg's aching falsetto
  kin: [Haken, VOLA, Caligula's Horse, TesseracT, Karnivool, Soen]
  beyond: [Agent Fresco]
  tracks: |
    The Price | 2015 | The Congregation | 4 | complex, passionate
    From the Flame | 2017 | Malina | 4 | anthemic, passionate
    Below | 2019 | Pitfalls | 3 | sad, cinematic | mental health
- name: Periphery
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, djent, metalcore]
  moods: [complex, heavy, energetic]
  sound: three guitars of elastic chug under high pop-leaning hooks
  kin: [TesseracT, Animals As Leaders, Meshuggah, ERRA, Protest The Hero, Intervals]
  beyond: [Monuments]
  tracks: |
    Marigold | 2016 | Periphery III: Select Difficulty | 4 | epic, complex | death
    Icarus Lives! | 2010 | Periphery | 5 | groovy, complex
    Scarlet | 2012 | Periphery II: This Time It's Personal | 4 | anthemic, complex
- name: TesseracT
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, djent]
  moods: [atmospheric, complex]
  sound: glassy ambience and soaring vocals over displaced grooves
  kin: [Periphery, VOLA, Karnivool, Leprous, Sleep Token, Meshuggah, The Contortionist]
  tracks: |
    Of Mind - Nocturne | 2013 | Altered State | 4 | atmospheric, groovy
    King | 2018 | Sonder | 4 | heavy, dark
    Juno | 2018 | Sonder | 4 | groovy, complex
- name: Animals As Leaders
  country: US
  voice: none
  fame: 3
  genres: [metal, progressive metal, djent]
  moods: [complex, energetic]
  sound: Tosin Abasi's thumped and tapped eight-string puzzles
  kin: [Plini, Intervals, Polyphia, Periphery, Meshuggah, Cloudkicker, Cynic]
  tracks: |
    CAFO | 2009 | Animals as Leaders | 5 | complex, energetic
    Physical Education | 2014 | The Joy of Motion | 4 | groovy, complex
    The Brain Dance | 2016 | The Madness of Many | 3 | complex, warm
- name: Polyphia
  country: US
  voice: none
  fame: 3
  genres: [rock, progressive rock, math rock, progressive metal]
  moods: [complex, groovy, playful]
  sound: flashy harmonics and nylon strings over trap beats
  kin: [Plini, Intervals, Animals As Leaders, Sithu Aye, Periphery, Covet, CHON]
  tracks: |
    Playing God | 2022 | Remember That You Will Die | 3 | complex, groovy
    G.O.A.T. | 2018 | New Levels New Devils | 4 | confident, complex
    Ego Death | 2022 | Remember That You Will Die | 4 | complex, epic | | with Steve Vai
- name: Plini
  country: AU
  voice: none
  fame: 2
  genres: [rock, progressive metal, progressive rock, jazz fusion]
  moods: [uplifting, complex]
  sound: lyrical, sunlit guitar instrumentals from a Sydney bedroom
  kin: [Intervals, Sithu Aye, Animals As Leaders, Polyphia, Cloudkicker, Haken, CHON]
  tracks: |
    Electric Sunrise | 2016 | Handmade Cities | 4 | uplifting, complex
    Selenium Forest | 2013 | Other Things | 3 | epic, dreamy
    Kind | 2018 | Sunhead | 3 | groovy, complex
- name: Karnivool
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive metal, alternative metal, progressive rock]
  moods: [atmospheric, passionate, complex]
  sound: rolling bass and Ian Kenny's clear voice in slow-burning epics
  kin: [TOOL, Caligula's Horse, TesseracT, Rishloo, Soen, A Perfect Circle, Leprous]
  tracks: |
    Themata | 2005 | Themata | 4 | anthemic, heavy
    New Day | 2009 | Sound Awake | 3 | epic, hopeful
    Simple Boy | 2009 | Sound Awake | 4 | atmospheric, heavy
- name: Caligula's Horse
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, progressive rock]
  moods: [passionate, complex]
  sound: tender falsetto and fluid solos over Brisbane chug
  kin: [Haken, Karnivool, Leprous, VOLA, Soen, TesseracT, Plini]
  tracks: |
    Marigold | 2015 | Bloom | 4 | heavy, passionate
    Dream the Dead | 2017 | In Contact | 4 | epic, complex
    The Tempest | 2020 | Rise Radiant | 4 | triumphant, complex
- name: Ne Obliviscaris
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, melodic death metal, progressive death metal]
  moods: [epic, complex]
  sound: flamenco-tinged violin soaring above blast beats
  kin: [Opeth, Be'lakor, Wilderun, Between the Buried and Me, Enslaved, Cynic]
  beyond: [Persefone]
  tracks: |
    And Plague Flowers the Kaleidoscope | 2012 | Portal of I | 4 | epic, complex
    Forget Not | 2012 | Portal of I | 3 | melancholic, epic | grief
    Equus | 2023 | Exul | 4 | epic, passionate | nature
- name: Cynic
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, jazz fusion, technical death metal, progressive death metal]
  moods: [complex, spiritual]
  sound: vocoder mysticism and fretless bass floating out of death metal
  kin: [Atheist, Death, Between the Buried and Me, Animals As Leaders, Tomb Mold, Opeth, The Contortionist]
  tracks: |
    Veil of Maya | 1993 | Focus | 4 | complex, spiritual | faith
    The Space for This | 2008 | Traced in Air | 4 | ethereal, complex
    Textures | 1993 | Focus | 3 | complex, dreamy | | instrumental
- name: Protest The Hero
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, mathcore, post-hardcore]
  moods: [complex, energetic]
  sound: theatrical wails over non-stop fretboard acrobatics
  kin: [Between the Buried and Me, The Fall of Troy, Periphery, Coheed and Cambria, Propagandhi, Haken]
  beyond: [SikTh]
  tracks: |
    Bloodmeat | 2008 | Fortress | 5 | complex, aggressive | war, history
    Clarity | 2013 | Volition | 5 | energetic, complex
    Blindfolds Aside | 2005 | Kezia | 5 | passionate, complex | storytelling
- name: VOLA
  country: DK
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, djent]
  moods: [atmospheric, heavy]
  sound: serene synth-pop choruses above lurching low riffs
  kin: [Leprous, TesseracT, Haken, Caligula's Horse, Sleep Token, Soen, Karnivool]
  tracks: |
    Straight Lines | 2021 | Witness | 4 | anthemic, heavy
    24 Light-Years | 2021 | Witness | 3 | dreamy, complex
    Stray the Skies | 2015 | Inmazes | 4 | heavy, anthemic
- name: Jinjer
  country: UA
  language: en
  voice: female
  fame: 3
  genres: [metal, progressive metal, metalcore, groove metal]
  moods: [heavy, groovy, complex]
  sound: Tatiana Shmayluk flipping from soul croon to monstrous growl
  kin: [Spiritbox, Gojira, Arch Enemy, Lamb of God, Meshuggah, Periphery]
  beyond: [Infected Rain]
  tracks: |
    Pisces | 2016 | King of Everything | 3 | heavy, melancholic | identity
    Judgement (& Punishment) | 2019 | Macro | 4 | groovy, quirky
    Vortex | 2021 | Wallflowers | 4 | complex, heavy | mental health
- name: Sleep Token
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [metal, alternative metal, progressive metal]
  moods: [passionate, atmospheric, sensual]
  sound: masked devotional R&B that collapses into crushing breakdowns
  kin: [Bad Omens, Spiritbox, Loathe, TesseracT, Deftones, VOLA, Bring Me The Horizon]
  tracks: |
    The Summoning | 2023 | Take Me Back to Eden | 4 | heavy, sensual | desire
    Granite | 2023 | Take Me Back to Eden | 3 | nocturnal, heavy | heartbreak
    Chokehold | 2023 | Take Me Back to Eden | 3 | dark, heavy | desire
    Alkaline | 2021 | This Place Will Become Your Tomb | 3 | passionate, heavy | love
    Atlantic | 2021 | This Place Will Become Your Tomb | 2 | sad, atmospheric | mental health
- name: Vildhjarta
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, djent, progressive metal]
  moods: [eerie, heavy, complex]
  sound: bent, fractured riffs echoing through a haunted forest
  kin: [Meshuggah, Periphery, TesseracT, Loathe, Invent Animate, Northlane]
  beyond: [Humanity's Last Breath]
  tracks: |
    Dagger | 2011 | Måsstaden | 4 | heavy, eerie
    Shadow | 2011 | Måsstaden | 4 | eerie, complex
    Den Helige Anden | 2019 | | 4 | heavy, dark | | language sv
- name: Cloudkicker
  country: US
  voice: none
  fame: 1
  genres: [metal, progressive metal, post-metal, djent]
  moods: [hypnotic, uplifting]
  sound: an airline pilot's home-recorded, looping polyrhythmic instrumentals
  kin: [Pelican, Animals As Leaders, Plini, Sithu Aye, Intervals, Russian Circles, Meshuggah]
  tracks: |
    Let Yourself Be Huge | 2011 | Let Yourself Be Huge | 2 | warm, reflective | | vocal; voice male
    We're Goin' In. We're Going Down. | 2010 | Beacons | 4 | tense, hypnotic
    Dysphoria | 2008 | The Discovery | 4 | heavy, complex
- name: Soen
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, alternative metal]
  moods: [melancholic, heavy]
  sound: a calm, warm voice over rolling, earthy rhythms
  kin: [TOOL, Opeth, Katatonia, Karnivool, Leprous, A Perfect Circle, Riverside]
  tracks: |
    Lotus | 2019 | Lotus | 2 | reflective, melancholic
    Martyrs | 2019 | Lotus | 4 | heavy, passionate
    Savia | 2012 | Cognitive | 3 | hypnotic, complex
- name: Wilderun
  country: US
  language: en
  voice: male
  fame: 1
  genres: [metal, progressive metal, symphonic metal, folk metal]
  moods: [epic, lush]
  sound: pastoral folk and sweeping orchestration around death metal storms
  kin: [Opeth, Ne Obliviscaris, Wintersun, Devin Townsend, Be'lakor, Amorphis]
  beyond: [Disillusion]
  tracks: |
    The Unimaginable Zero Summer | 2019 | Veil of Imagination | 4 | epic, lush
    Far from Where Dreams Unfurl | 2019 | Veil of Imagination | 4 | triumphant, epic
    Passenger | 2022 | Epigone | 4 | epic, complex
- name: Intervals
  country: CA
  voice: none
  fame: 2
  genres: [metal, progressive metal, djent]
  moods: [uplifting, energetic]
  sound: bright, springy lead guitar that sings like a pop vocal
  kin: [Plini, Polyphia, Sithu Aye, Animals As Leaders, Periphery, Cloudkicker, CHON]
  tracks: |
    I'm Awake | 2015 | The Shape of Colour | 4 | uplifting, energetic
    Touch and Go | 2017 | The Way Forward | 4 | happy, complex
    Epiphany | 2012 | In Time | 4 | heavy, complex
- name: Sithu Aye
  country: GB
  voice: none
  fame: 1
  genres: [metal, progressive metal, djent]
  moods: [happy, complex]
  sound: cheerful shred instrumentals about physics and anime
  kin: [Plini, Intervals, Polyphia, Cloudkicker, Animals As Leaders, CHON]
  tracks: |
    Double Helix | | | 4 | uplifting, complex
    Set Course for Andromeda!!! | 2016 | Set Course for Andromeda | 4 | happy, energetic
- name: Rishloo
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, progressive rock, progressive metal, art rock]
  moods: [passionate, complex]
  sound: dense poetry and elastic vocals over delay-soaked Seattle guitars
  kin: [TOOL, Karnivool, A Perfect Circle, Soen, Caligula's Horse, Circa Survive]
  beyond: [Fair to Midland]
  tracks: |
    Scissorlips | 2009 | Feathergun | 4 | passionate, complex
    Downhill | 2009 | Feathergun | 3 | melancholic, epic
    Freaks & Animals | 2007 | Eidolon | 4 | quirky, tense
- name: Anathema
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [rock, progressive rock, alternative rock]
  moods: [melancholic, epic]
  sound: doom roots opened out into tearful, soaring crescendos
  kin: [Katatonia, Porcupine Tree, The Gathering, Pink Floyd, Paradise Lost, Opeth]
  tracks: |
    Untouchable, Part 1 | 2012 | Weather Systems | 4 | passionate,epic | love,grief
    One Last Goodbye | 1999 | Judgement | 2 | sad,passionate | grief
    Fragile Dreams | 1998 | Alternative 4 | 4 | melancholic,heavy | heartbreak
- name: Riverside
  country: PL
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, progressive metal]
  moods: [melancholic, atmospheric]
  sound: soft-voiced introspection with singing guitar lines
  kin: [Porcupine Tree, Steven Wilson, Anathema, Opeth, Marillion, Soen, Haken]
  tracks: |
    Conceiving You | 2005 | Second Life Syndrome | 2 | melancholic | longing
    The Depth of Self-Delusion | 2013 | Shrine of New Generation Slaves | 3 | reflective
    Second Life Syndrome | 2005 | Second Life Syndrome | 4 | epic
- name: Steven Wilson
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, art rock]
  moods: [melancholic, complex]
  sound: immaculately produced ghost stories and urban loneliness
  kin: [Porcupine Tree, Riverside, Opeth, Anathema, King Crimson, Pink Floyd, Marillion]
  tracks: |
    Drive Home | 2013 | The Raven That Refused to Sing (And Other Stories) | 2 | sad | grief
    Routine | 2015 | Hand. Cannot. Erase. | 3 | sad, epic | grief
    Pariah | 2017 | To the Bone | 2 | hopeful | | with Ninet Tayeb
- name: The Contortionist
  country: US
  language: en
  voice: male
  fame: 2
  genres: [metal, progressive metal, djent]
  moods: [atmospheric, complex]
  sound: weightless singing over slowly turning polyrhythms
  kin: [TesseracT, Cynic, Between the Buried and Me, Karnivool, Periphery, VOLA, Leprous]
  tracks: |
    Language I: Intuition | 2014 | Language | 3 | ethereal
    Language II: Conspire | 2014 | Language | 5 | heavy
    Flourish | 2010 | Exoplanet | 4 | epic | space
