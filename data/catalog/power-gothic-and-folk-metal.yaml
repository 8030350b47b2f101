- name: Helloween
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, speed metal]
  moods: [uplifting, energetic, epic]
  sound: cheerful double-kick anthems with sky-high vocals
  kin: [Gamma Ray, Stratovarius, Blind Guardian, Iron Maiden, Angra, HammerFall, Edguy]
  tracks: |
    I Want Out | 1988 | Keeper of the Seven Keys, Part II | 5 | anthemic, rebellious | freedom
    Eagle Fly Free | 1988 | Keeper of the Seven Keys, Part II | 5 | uplifting, triumphant | freedom
    Halloween | 1987 | Keeper of the Seven Keys, Part I | 5 | epic, eerie | halloween
- name: Blind Guardian
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, speed metal, symphonic metal]
  moods: [epic, triumphant]
  sound: Tolkien retold by massed choirs at speed-metal pace
  kin: [Helloween, Gamma Ray, Rhapsody of Fire, Stratovarius, Lost Horizon, Wintersun, Iced Earth]
  tracks: |
    Mirror Mirror | 1998 | Nightfall in Middle-Earth | 5 | epic, triumphant | fantasy
    The Bard's Song - In the Forest | 1992 | Somewhere Far Beyond | 2 | nostalgic, warm | fantasy, music
    Valhalla | 1989 | Follow the Blind | 5 | anthemic, energetic | fantasy
- name: Gamma Ray
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [metal, power metal, speed metal]
  moods: [uplifting, energetic]
  sound: Kai Hansen's optimistic, spacefaring Hamburg speed metal
  kin: [Helloween, Blind Guardian, Stratovarius, HammerFall, Judas Priest, Angra, Edguy]
  tracks: |
    Rebellion in Dreamland | 1995 | Land of the Free | 4 | epic, triumphant | freedom
    Send Me a Sign | 1999 | Power Plant | 4 | anthemic, uplifting
    Land of the Free | 1995 | Land of the Free | 5 | triumphant, energetic | freedom
- name: Stratovarius
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, symphonic metal, neoclassical metal]
  moods: [uplifting, epic]
  sound: harpsichord-bright keyboards racing neoclassical guitar
  kin: [Sonata Arctica, Helloween, Gamma Ray, Angra, Rhapsody of Fire, Kamelot, Lost Horizon]
  tracks: |
    Black Diamond | 1997 | Visions | 5 | epic, energetic | longing
    Hunting High and Low | 2000 | Infinite | 4 | uplifting, anthemic
    Forever | 1996 | Episode | 1 | sad, tender | longing
- name: Sonata Arctica
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, symphonic metal]
  moods: [energetic, bittersweet]
  sound: wolves, snow and heartbreak at glittering speed
  kin: [Stratovarius, Nightwish, Kamelot, Helloween, Fellowship, Twilight Force, DragonForce]
  tracks: |
    FullMoon | 1999 | Ecliptica | 4 | anthemic, epic | night, storytelling
    Tallulah | 2001 | Silence | 2 | sad, romantic | heartbreak
    Don't Say a Word | 2004 | Reckoning Night | 5 | dark, energetic | revenge
- name: DragonForce
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, speed metal]
  moods: [triumphant, energetic, euphoric]
  sound: video-game guitar solos at ludicrous speed
  kin: [Rhapsody of Fire, Gloryhammer, Stratovarius, Twilight Force, Sonata Arctica, Helloween, Unleash The Archers]
  tracks: |
    Through the Fire and Flames | 2005 | Inhuman Rampage | 5 | triumphant, energetic | fantasy, perseverance | from Guitar Hero III
    Fury of the Storm | 2004 | Sonic Firestorm | 5 | euphoric, epic | fantasy
    Heroes of Our Time | 2008 | Ultra Beatdown | 5 | uplifting, triumphant
- name: Sabaton
  country: SE
  language: en
  voice: male
  fame: 4
  genres: [metal, power metal, heavy metal]
  moods: [triumphant, anthemic, epic]
  sound: military history lessons as booming, marching singalongs
  kin: [Powerwolf, HammerFall, Manowar, Gloryhammer, Amon Amarth, Blind Guardian, Accept]
  tracks: |
    Primo Victoria | 2005 | Primo Victoria | 4 | anthemic, triumphant | war, history
    The Last Stand | 2016 | The Last Stand | 4 | triumphant, epic | war, history
    To Hell and Back | 2014 | Heroes | 4 | anthemic, energetic | war, history
    Bismarck | 2019 | | 4 | epic, heavy | sea, war
    Christmas Truce | 2021 | The War to End All Wars | 3 | epic, bittersweet | christmas, war
- name: Powerwolf
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, heavy metal]
  moods: [anthemic, epic, playful]
  sound: werewolf high mass with church organ and Latin chants
  kin: [Sabaton, HammerFall, Gloryhammer, Ghost, Blind Guardian, Alestorm, Manowar]
  tracks: |
    Army of the Night | 2015 | Blessed & Possessed | 4 | anthemic, triumphant | night
    Demons Are a Girl's Best Friend | 2018 | The Sacrament of Sin | 4 | anthemic, playful | desire
    We Drink Your Blood | 2011 | Blood of the Saints | 4 | anthemic, dark | halloween
- name: HammerFall
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, heavy metal]
  moods: [anthemic, triumphant]
  sound: fist-in-the-air templar anthems in polished steel
  kin: [Helloween, Manowar, Sabaton, Gamma Ray, Accept, Lost Horizon, Powerwolf]
  tracks: |
    Hearts on Fire | 2002 | Crimson Thunder | 4 | anthemic, triumphant
    Last Man Standing | 2007 | | 4 | anthemic, confident | perseverance
    Glory to the Brave | 1997 | Glory to the Brave | 2 | sad, epic | grief, farewell
- name: Rhapsody of Fire
  country: IT
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, symphonic metal, neoclassical metal]
  moods: [epic, cinematic, triumphant]
  sound: baroque, narrated dragon sagas scored like Hollywood films
  kin: [Twilight Force, Blind Guardian, Gloryhammer, Stratovarius, Angra, DragonForce, Fellowship]
  tracks: |
    Emerald Sword | 1998 | Symphony of Enchanted Lands | 5 | triumphant, epic | fantasy
    Dawn of Victory | 2000 | Dawn of Victory | 5 | triumphant, energetic | fantasy, war
    Lamento Eroico | 2002 | Power of the Dragonflame | 2 | epic, passionate | fantasy | language it
- name: Kamelot
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, symphonic metal, progressive metal]
  moods: [epic, romantic, dark]
  sound: velvet-voiced Faustian drama with orchestral sweep
  kin: [Epica, Sonata Arctica, Symphony X, Nightwish, Stratovarius, Angra, Delain]
  tracks: |
    March of Mephisto | 2005 | The Black Halo | 4 | dark, epic | storytelling
    Karma | 2001 | Karma | 5 | epic, passionate
    The Haunting (Somewhere in Time) | 2005 | The Black Halo | 4 | romantic, dark | longing | with Simone Simons
- name: Angra
  country: BR
  language: en
  voice: male
  fame: 2
  genres: [metal, power metal, progressive metal]
  moods: [uplifting, complex]
  sound: classical flourishes and Brazilian rhythms in virtuoso power metal
  kin: [Helloween, Stratovarius, Symphony X, Rhapsody of Fire, Kamelot, Rata Blanca, Dream Theater]
  tracks: |
    Carry On | 1993 | Angels Cry | 5 | uplifting, triumphant | perseverance
    Nova Era | 2001 | Rebirth | 5 | hopeful, energetic
    Rebirth | 2001 | Rebirth | 3 | hopeful, epic | perseverance
- name: Gloryhammer
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, power metal, symphonic metal]
  moods: [funny, triumphant]
  sound: intergalactic wizard wars centred, absurdly, on Dundee
  kin: [Twilight Force, Alestorm, Rhapsody of Fire, Powerwolf, DragonForce, Sabaton, Wind Rose]
  tracks: |
    Angus McFife | 2013 | Tales from the Kingdom of Fife | 4 | triumphant, funny | fantasy
    The Unicorn Invasion of Dundee | 2013 | Tales from the Kingdom of Fife | 5 | epic, funny | fantasy
    Universe on Fire | 2015 | Space 1992: Rise of the Chaos Wizards | 4 | euphoric, danceable | space
- name: Unleash The Archers
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [metal, power metal, heavy metal]
  moods: [epic, triumphant]
  sound: Brittney Slayes belting science-fantasy sagas over galloping guitars
  kin: [Visigoth, Lost Horizon, DragonForce, Fellowship, Iron Maiden, Blind Guardian]
  beyond: [Battle Beast]
  tracks: |
    Awakening | 2017 | Apex | 5 | epic, energetic | fantasy
    Abyss | 2020 | Abyss | 5 | triumphant, epic | space
    Northwest Passage | 2019 | Explorers | 4 | anthemic, epic | travel, history
- name: Lost Horizon
  country: SE
  language: en
  voice: male
  fame: 1
  genres: [metal, power metal, progressive metal]
  moods: [triumphant, epic]
  sound: hymns to willpower sung with superhuman range
  kin: [HammerFall, Unleash The Archers, Gamma Ray, Blind Guardian, Stratovarius, Manowar, Helloween]
  tracks: |
    Highlander (The One) | 2003 | A Flame to the Ground Beneath | 4 | epic, triumphant | self-belief
    Sworn in the Metal Wind | 2001 | Awakening the World | 5 | triumphant, energetic | self-belief
    Pure | 2003 | A Flame to the Ground Beneath | 4 | uplifting, epic | self-belief
- name: Twilight Force
  country: SE
  language: en
  voice: male
  fame: 2
  genres: [metal, power metal, symphonic metal]
  moods: [happy, epic]
  sound: sparkling storybook orchestration at dragon-riding speed
  kin: [Rhapsody of Fire, Gloryhammer, Fellowship, DragonForce, Sonata Arctica, Stratovarius]
  beyond: [Majestica]
  tracks: |
    The Power of the Ancient Force | 2014 | Tales of Ancient Prophecies | 5 | triumphant, happy | fantasy
    Flight of the Sapphire Dragon | 2016 | Heroes of Mighty Magic | 5 | euphoric, epic | fantasy
    Dawn of the Dragonstar | 2019 | Dawn of the Dragonstar | 5 | euphoric, triumphant | fantasy
- name: Fellowship
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [metal, power metal, symphonic metal]
  moods: [uplifting, hopeful]
  sound: radiantly kind quest songs about self-worth
  kin: [Twilight Force, Sonata Arctica, Gloryhammer, Unleash The Archers, Rhapsody of Fire, DragonForce]
  beyond: [Majestica]
  tracks: |
    Glint | 2022 | The Saberlight Chronicles | 5 | uplifting, triumphant | self-belief
    Until the Fires Die | 2022 | The Saberlight Chronicles | 4 | hopeful, anthemic | perseverance
    Glory Days | 2022 | The Saberlight Chronicles | 5 | happy, triumphant
- name: Nightwish
  country: FI
  language: en
  voice: female
  fame: 4
  genres: [metal, symphonic metal, power metal]
  moods: [epic, cinematic, lush]
  sound: soprano voices and film-score orchestras over Finnish metal
  kin: [Epica, Within Temptation, After Forever, Delain, Sonata Arctica, Kamelot, Therion]
  tracks: |
    Nemo | 2004 | Once | 3 | melancholic, epic | identity
    Ghost Love Score | 2004 | Once | 4 | epic, cinematic | love
    Amaranth | 2007 | Dark Passion Play | 4 | anthemic, lush
    Wish I Had an Angel | 2004 | Once | 4 | dark, energetic | desire | voice mixed
    Sleeping Sun | 1999 | | 2 | ethereal, melancholic | night
    Last of the Wilds | 2007 | Dark Passion Play | 4 | triumphant, energetic | | instrumental; deep
- name: Within Temptation
  country: NL
  language: en
  voice: female
  fame: 4
  genres: [metal, symphonic metal, gothic metal]
  moods: [epic, ethereal, anthemic]
  sound: Sharon den Adel's crystalline voice over orchestral arena rock
  kin: [Nightwish, Delain, Epica, Evanescence, Lacuna Coil, After Forever, The Gathering]
  tracks: |
    Ice Queen | 2000 | Mother Earth | 4 | epic, ethereal | winter, nature
    Stand My Ground | 2004 | The Silent Force | 4 | anthemic, epic | perseverance
    Faster | 2011 | The Unforgiving | 4 | energetic, anthemic | freedom
    Memories | 2004 | The Silent Force | 2 | sad, lush | grief
    Angels | 2004 | The Silent Force | 3 | epic, melancholic | heartbreak
- name: Epica
  country: NL
  language: en
  voice: female
  fame: 3
  genres: [metal, symphonic metal, progressive metal]
  moods: [epic, cinematic]
  sound: mezzo-soprano, growls and Latin choirs pondering science and faith
  kin: [After Forever, Nightwish, Within Temptation, Delain, Kamelot, Therion, Tristania]
  tracks: |
    Cry for the Moon | 2003 | The Phantom Agony | 3 | epic, dark | faith | voice mixed
    Unleashed | 2009 | Design Your Universe | 4 | epic, passionate
    Storm the Sorrow | 2012 | Requiem for the Indifferent | 4 | epic, melancholic
- name: Delain
  country: NL
  language: en
  voice: female
  fame: 2
  genres: [metal, symphonic metal, gothic metal]
  moods: [anthemic, lush]
  sound: warm pop choruses inside chunky symphonic metal
  kin: [Within Temptation, Epica, Nightwish, Lacuna Coil, After Forever, Kamelot, Amaranthe]
  tracks: |
    We Are the Others | 2012 | We Are the Others | 4 | anthemic, hopeful | identity
    April Rain | 2009 | April Rain | 4 | anthemic, lush
    The Gathering | 2006 | Lucidity | 4 | epic, anthemic | | voice mixed
- name: After Forever
  country: NL
  language: en
  voice: female
  fame: 2
  genres: [metal, symphonic metal, gothic metal]
  moods: [epic, passionate]
  sound: a young Floor Jansen switching between opera and rock belt
  kin: [Epica, Nightwish, Within Temptation, Delain, Theatre of Tragedy, Therion, Tristania]
  tracks: |
    Energize Me | 2007 | After Forever | 4 | energetic, anthemic
    Monolith of Doubt | 2001 | Decipher | 4 | epic, dark
    Leaden Legacy | 2000 | Prison of Desire | 4 | epic, dark | | voice mixed
- name: Therion
  country: SE
  language: en
  voice: mixed
  fame: 2
  genres: [metal, symphonic metal, gothic metal]
  moods: [epic, dark, lush]
  sound: occult lore sung by a full operatic choir
  kin: [Epica, Nightwish, After Forever, Orphaned Land, Moonspell, Dimmu Borgir]
  beyond: [Haggard]
  tracks: |
    To Mega Therion | 1996 | Theli | 4 | epic, triumphant
    The Rise of Sodom and Gomorrah | 1998 | Vovin | 4 | epic, cinematic
    Lemuria | 2004 | Lemuria | 2 | lush, melancholic | sea, fantasy
- name: Type O Negative
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, gothic metal, doom metal]
  moods: [dark, sensual, melancholic]
  sound: a bottomless baritone, green fuzz and gallows humour
  kin: [Paradise Lost, HIM, Moonspell, Woods of Ypres, Danzig, My Dying Bride, The Sisters of Mercy]
  tracks: |
    I Don't Wanna Be Me | 2003 | Life Is Killing Me | 4 | energetic, dark | mental health
    Love You to Death | 1996 | October Rust | 3 | romantic, dark, lush | desire
    Black No. 1 (Little Miss Scare-All) | 1993 | Bloody Kisses | 3 | dark, funny | halloween, desire | explicit
    Green Man | 1996 | October Rust | 3 | lush, melancholic | nature, autumn | deep
- name: Paradise Lost
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, gothic metal, doom metal, death-doom]
  moods: [melancholic, dark, heavy]
  sound: weeping lead guitar and dour Yorkshire grandeur
  kin: [My Dying Bride, Katatonia, Moonspell, Type O Negative, Amorphis, Draconian, Anathema]
  tracks: |
    Say Just Words | 1997 | One Second | 4 | dark, anthemic
    As I Die | 1992 | Shades of God | 3 | dark, heavy | death
    Gothic | 1991 | Gothic | 3 | dark, epic
- name: My Dying Bride
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, gothic metal, death-doom]
  moods: [sad, dark, romantic]
  sound: mournful violin and ruined romantic poetry
  kin: [Paradise Lost, Draconian, Swallow the Sun, Katatonia, Theatre of Tragedy, Warning, Anathema]
  tracks: |
    The Cry of Mankind | 1995 | The Angel and the Dark River | 3 | hypnotic, sad | faith
    For You | 1996 | Like Gods of the Sun | 3 | romantic, melancholic | love
    Your River | 1993 | Turn Loose the Swans | 3 | sad, heavy
- name: Katatonia
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [metal, gothic metal, progressive metal, doom metal]
  moods: [melancholic, atmospheric]
  sound: hushed, numb vocals over grey city heaviness
  kin: [Opeth, Paradise Lost, Swallow the Sun, Soen, Woods of Ypres, A Perfect Circle, Anathema]
  tracks: |
    My Twin | 2006 | The Great Cold Distance | 3 | melancholic, dark | heartbreak
    Lethean | 2012 | Dead End Kings | 3 | melancholic, lush
    July | 2006 | The Great Cold Distance | 4 | melancholic, heavy
- name: Lacuna Coil
  country: IT
  language: en
  voice: mixed
  fame: 3
  genres: [metal, gothic metal, alternative metal]
  moods: [dark, anthemic]
  sound: Cristina Scabbia's soaring lines traded with gruff replies
  kin: [Evanescence, Within Temptation, The Gathering, Delain, Theatre of Tragedy, Paradise Lost, Flyleaf]
  tracks: |
    Our Truth | 2006 | Karmacode | 4 | heavy, anthemic
    Heaven's a Lie | 2002 | Comalies | 3 | dark, melancholic | freedom
    Swamped | 2002 | Comalies | 4 | dark, anthemic
- name: HIM
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [rock, gothic rock, gothic metal]
  moods: [romantic, dark, melancholic]
  sound: Ville Valo's swooning croon equating love with death
  kin: [Type O Negative, Paradise Lost, Lacuna Coil, Unto Others, AFI, Moonspell]
  beyond: [The 69 Eyes]
  tracks: |
    Join Me in Death | 1999 | Razorblade Romance | 3 | romantic, dark | love, death
    Wings of a Butterfly | 2005 | Dark Light | 4 | anthemic, romantic | love
    The Funeral of Hearts | 2003 | Love Metal | 3 | romantic, melancholic | love, death
- name: Moonspell
  country: PT
  language: en
  voice: male
  fame: 2
  genres: [metal, gothic metal, doom metal]
  moods: [dark, sensual]
  sound: wolfish Portuguese romanticism, half croon and half roar
  kin: [Paradise Lost, Type O Negative, Rotting Christ, Cradle of Filth, Therion, Amorphis]
  beyond: [Tiamat]
  tracks: |
    Opium | 1996 | Irreligious | 4 | dark, sensual
    Alma Mater | 1995 | Wolfheart | 4 | epic, anthemic | home
    Full Moon Madness | 1996 | Irreligious | 3 | dark, epic | night
- name: Theatre of Tragedy
  country: "NO"
  language: en
  voice: mixed
  fame: 2
  genres: [metal, gothic metal, doom metal]
  moods: [melancholic, ethereal]
  sound: beauty-and-the-beast duets in antique English
  kin: [Draconian, The Gathering, My Dying Bride, Lacuna Coil, After Forever, Paradise Lost, Tristania]
  tracks: |
    Cassandra | 1998 | Aégis | 3 | ethereal, dark | storytelling
    Venus | 1998 | Aégis | 3 | ethereal, romantic | love
    Der Tanz der Schatten | 1996 | Velvet Darkness They Fear | 3 | dark, romantic | love, death | language de
- name: The Gathering
  country: NL
  language: en
  voice: female
  fame: 2
  genres: [rock, gothic metal, progressive rock]
  moods: [atmospheric, dreamy]
  sound: Anneke van Giersbergen's open-hearted voice lifting doom into trip-rock
  kin: [Theatre of Tragedy, Lacuna Coil, Katatonia, Messa, Within Temptation, Ulver, Anathema]
  tracks: |
    Strange Machines | 1995 | Mandylion | 4 | heavy, ethereal | travel, history
    Leaves | 1995 | Mandylion | 3 | melancholic, passionate | longing
    Saturnine | 2000 | if_then_else | 2 | bittersweet, atmospheric | heartbreak
- name: Draconian
  country: SE
  language: en
  voice: mixed
  fame: 2
  genres: [metal, gothic metal, doom metal, death-doom]
  moods: [sad, ethereal, heavy]
  sound: a spectral soprano and deep growls in slow mourning
  kin: [Swallow the Sun, My Dying Bride, Theatre of Tragedy, Paradise Lost, Katatonia, Insomnium]
  beyond: [Trees of Eternity]
  tracks: |
    Sleepwalkers | 2020 | Under a Godless Veil | 2 | ethereal, sad
    Stellar Tombs | 2015 | Sovran | 3 | melancholic, heavy
    Death, Come Near Me | 2005 | Arcane Rain Fell | 2 | sad, epic | death
- name: Swallow the Sun
  country: FI
  language: en
  voice: male
  fame: 2
  genres: [metal, doom metal, death-doom, melodic death metal]
  moods: [sad, heavy, atmospheric]
  sound: gloom, beauty and despair in snow-muffled slow motion
  kin: [Draconian, Insomnium, Katatonia, My Dying Bride, Paradise Lost, Woods of Ypres]
  beyond: [Trees of Eternity]
  tracks: |
    Firelights | 2019 | When a Shadow Is Forced into the Light | 3 | sad, atmospheric | grief
    Falling World | 2009 | New Moon | 3 | melancholic, heavy
    Swallow (Horror Pt. 1) | 2003 | The Morning Never Came | 3 | dark, heavy
- name: Woods of Ypres
  country: CA
  language: en
  voice: male
  fame: 1
  genres: [metal, doom metal, gothic metal, black metal]
  moods: [sad, reflective]
  sound: plain-spoken baritone meditations on mortality from northern Ontario
  kin: [Type O Negative, Agalloch, Katatonia, Swallow the Sun, Warning, Paradise Lost, My Dying Bride]
  tracks: |
    I Was Buried in Mount Pleasant Cemetery | 2009 | Woods 4: The Green Album | 3 | sad, reflective | death
    Career Suicide (Is Not Real Suicide) | 2012 | Woods 5: Grey Skies & Electric Light | 4 | anthemic, dark | perseverance
    Finality | 2012 | Woods 5: Grey Skies & Electric Light | 1 | sad, tender | longing, farewell
- name: Eluveitie
  country: CH
  language: en
  voice: mixed
  fame: 3
  genres: [metal, folk metal, melodic death metal, celtic metal]
  moods: [epic, energetic]
  sound: hurdy-gurdy, whistles and Gaulish history over melodic death metal
  kin: [Ensiferum, Korpiklaani, Finntroll, Týr, In Flames, Amorphis, Saor]
  tracks: |
    Inis Mona | 2008 | Slania | 4 | anthemic, epic | history | voice male
    The Call of the Mountains | 2014 | Origins | 3 | anthemic, uplifting | nature, home | voice female
    A Rose for Epona | 2012 | Helvetios | 3 | melancholic, epic | history | voice female
- name: Ensiferum
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, folk metal, melodic death metal]
  moods: [triumphant, epic]
  sound: heroic campfire choruses at a cavalry charge
  kin: [Wintersun, Finntroll, Moonsorrow, Eluveitie, Korpiklaani, Amon Amarth, Turisas]
  tracks: |
    Lai Lai Hei | 2004 | Iron | 4 | epic, anthemic
    In My Sword I Trust | 2012 | Unsung Heroes | 4 | anthemic, triumphant | war
    From Afar | 2009 | From Afar | 5 | epic, energetic | fantasy
- name: Korpiklaani
  country: FI
  language: fi
  voice: male
  fame: 3
  genres: [metal, folk metal, folk rock]
  moods: [happy, energetic]
  sound: accordion-and-fiddle drinking polkas from the Finnish woods
  kin: [Finntroll, Alestorm, Ensiferum, Eluveitie, Týr, Flogging Molly, Turisas]
  tracks: |
    Vodka | 2009 | Karkelo | 5 | happy, playful | drinking | language en
    Happy Little Boozer | 2006 | Tales Along This Road | 5 | funny, energetic | drinking | language en
    Ievan Polkka | 2012 | Manala | 5 | playful, danceable | dancing
- name: Finntroll
  country: FI
  language: sv
  voice: male
  fame: 2
  genres: [metal, folk metal, black metal]
  moods: [playful, aggressive]
  sound: black metal trolls dancing the humppa
  kin: [Korpiklaani, Moonsorrow, Ensiferum, Eluveitie, Alestorm, Windir]
  beyond: [Trollfest]
  tracks: |
    Trollhammaren | 2004 | Nattfödd | 5 | playful, energetic | fantasy
    Under Bergets Rot | 2010 | Nifelvind | 5 | quirky, energetic | fantasy
    Jaktens Tid | 2001 | Jaktens Tid | 5 | aggressive, playful | fantasy
- name: Moonsorrow
  country: FI
  language: fi
  voice: male
  fame: 2
  genres: [metal, folk metal, black metal, viking metal, pagan metal]
  moods: [epic, melancholic]
  sound: quarter-hour pagan epics with choirs and mouth harp
  kin: [Bathory, Windir, Ensiferum, Finntroll, Primordial, Saor, Enslaved]
  tracks: |
    Sankarihauta | 2001 | Voimasta ja kunniasta | 4 | epic, triumphant | death, war
    Jumalten kaupunki | 2003 | Kivenkantaja | 4 | epic, cinematic
    Pimeä | 2005 | Verisäkeet | 4 | dark, epic
- name: Týr
  country: FO
  language: en
  voice: male
  fame: 2
  genres: [metal, folk metal, progressive metal, viking metal]
  moods: [epic, anthemic]
  sound: Faroese chain-dance ballads in clean, close harmony
  kin: [Ensiferum, Amon Amarth, Eluveitie, Blind Guardian, Moonsorrow, Korpiklaani]
  beyond: [Heidevolk]
  tracks: |
    Hold the Heathen Hammer High | 2009 | By the Light of the Northern Star | 5 | anthemic, triumphant | identity
    Regin Smiður | 2003 | Eric the Red | 3 | epic, anthemic | storytelling | language fo
    Ormurin Langi | 2002 | How Far to Asgaard | 3 | epic, hypnotic | history, sea | language fo
- name: Alestorm
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [metal, folk metal, power metal]
  moods: [funny, energetic]
  sound: keytar pirate shanties about rum and bad decisions
  kin: [Gloryhammer, Korpiklaani, Powerwolf, Finntroll, Ensiferum, Sabaton, Wind Rose]
  tracks: |
    Drink | 2014 | Sunset on the Golden Age | 4 | funny, anthemic | drinking | explicit
    Keelhauled | 2009 | Black Sails at Midnight | 5 | energetic, playful | sea | explicit
    Mexico | 2017 | No Grave but the Sea | 4 | happy, funny | drinking, travel | explicit
- name: Amorphis
  country: FI
  language: en
  voice: male
  fame: 3
  genres: [metal, progressive metal, folk metal, melodic death metal]
  moods: [melancholic, epic]
  sound: Kalevala tales in rippling, echo-laden guitar melodies
  kin: [Insomnium, Dark Tranquillity, Opeth, Paradise Lost, Orphaned Land, Katatonia, Edge of Sanity]
  tracks: |
    House of Sleep | 2006 | Eclipse | 4 | melancholic, anthemic
    Black Winter Day | 1994 | Tales from the Thousand Lakes | 3 | dark, epic | winter
    Silver Bride | 2009 | Skyforger | 4 | epic, melancholic | longing, storytelling
- name: The HU
  country: MN
  language: mn
  voice: male
  fame: 3
  genres: [rock, folk metal, folk rock, throat singing]
  moods: [epic, hypnotic]
  sound: throat singing and horsehead fiddles at a warhorse canter
  kin: [Bloodywood, Eluveitie, Týr, Orphaned Land, Korpiklaani, Wardruna]
  beyond: [Hanggai]
  tracks: |
    Wolf Totem | 2018 | The Gereg | 4 | epic, hypnotic | war
    Yuve Yuve Yu | 2018 | The Gereg | 3 | groovy, anthemic | identity, history
    The Great Chinggis Khaan | 2019 | The Gereg | 3 | epic, cinematic | history
- name: Bloodywood
  country: IN
  language: hi
  voice: male
  fame: 2
  genres: [metal, folk metal, nu metal, rap metal]
  moods: [energetic, triumphant]
  sound: dhol, flute and bilingual rap over bouncing Delhi riffs
  kin: [The HU, Skindred, Soulfly, Linkin Park, Orphaned Land, BABYMETAL]
  beyond: [Alien Weaponry]
  tracks: |
    Gaddaar | 2021 | Rakshak | 5 | angry, groovy | protest | explicit
    Machi Bhasad (Expect a Riot) | 2019 | Rakshak | 5 | rebellious, energetic | protest | explicit
    Jee Veerey | 2018 | Rakshak | 4 | hopeful, passionate | mental health, perseverance
- name: Orphaned Land
  country: IL
  language: en
  voice: male
  fame: 2
  genres: [metal, folk metal, progressive metal]
  moods: [epic, spiritual]
  sound: oud, strings and scripture pleading for Middle Eastern peace
  kin: [Amorphis, Therion, Opeth, Moonspell, Eluveitie, Paradise Lost]
  beyond: [Myrath]
  tracks: |
    Sapari | 2010 | The Never Ending Way of ORwarriOR | 4 | energetic, spiritual | faith | language he; voice mixed
    All Is One | 2013 | All Is One | 4 | epic, hopeful | faith, war
    Ocean Land (The Revelation) | 2004 | Mabool | 4 | epic, complex | faith
- name: Primordial
  country: IE
  language: en
  voice: male
  fame: 2
  genres: [metal, folk metal, black metal, celtic metal, pagan metal]
  moods: [epic, passionate, melancholic]
  sound: declaimed Irish laments over rolling, storm-grey chords
  kin: [Bathory, Moonsorrow, Saor, Sólstafir, Rotting Christ, Agalloch, Wayfarer]
  tracks: |
    The Coffin Ships | 2005 | The Gathering Wilderness | 3 | sad, epic | history, grief
    Empire Falls | 2007 | To the Nameless Dead | 4 | epic, passionate | history
    As Rome Burns | 2007 | To the Nameless Dead | 4 | epic, tense | history
- name: Wintersun
  country: FI
  language: en
  voice: male
  fame: 2
  genres: [metal, melodic death metal, symphonic metal, power metal]
  moods: [epic, lush]
  sound: Jari Mäenpää's densely layered visions of stars and snow
  kin: [Ensiferum, Children of Bodom, Insomnium, Blind Guardian, Wilderun, Moonsorrow, Devin Townsend]
  tracks: |
    Sons of Winter and Stars | 2012 | Time I | 5 | epic, triumphant | winter, space
    Winter Madness | 2004 | Wintersun | 5 | energetic, complex | winter
    Death and the Healing | 2004 | Wintersun | 3 | melancholic, epic
- name: Tristania
  country: "NO"
  language: en
  voice: mixed
  fame: 2
  genres: [metal, gothic metal, symphonic metal]
  moods: [dark, epic]
  sound: soprano, growls and choirs in a candlelit crypt
  kin: [Theatre of Tragedy, After Forever, Draconian, Epica, Therion, Within Temptation, Moonspell]
  tracks: |
    Beyond the Veil | 1999 | Beyond the Veil | 4 | epic, dark
    Evenfall | 1998 | Widow's Weeds | 3 | melancholic
    Angina | 1999 | Beyond the Veil | 4 | dark
- name: Edguy
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal]
  moods: [triumphant, playful]
  sound: sky-high choruses with a clown's grin
  kin: [Avantasia, Helloween, Gamma Ray, HammerFall, Stratovarius, Sonata Arctica, Blind Guardian]
  tracks: |
    King of Fools | 2004 | Hellfire Club | 4 | anthemic
    Tears of a Mandrake | 2001 | Mandrake | 4 | epic
    Superheroes | 2006 | Rocket Ride | 4 | playful
- name: Avantasia
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, symphonic metal]
  moods: [epic, anthemic]
  sound: all-star metal operas with stacked choirs
  kin: [Edguy, Helloween, Kamelot, Blind Guardian, Meat Loaf, Gamma Ray, Rhapsody of Fire]
  tracks: |
    The Scarecrow | 2008 | The Scarecrow | 4 | epic
    Reach Out for the Light | 2001 | The Metal Opera | 5 | triumphant | fantasy
    Dying for an Angel | 2010 | The Wicked Symphony | 4 | anthemic | | with Klaus Meine
- name: Wind Rose
  country: IT
  language: en
  voice: male
  fame: 3
  genres: [metal, power metal, folk metal]
  moods: [triumphant, epic]
  sound: dwarven mining chants in full armour
  kin: [Gloryhammer, Powerwolf, Alestorm, Ensiferum, Turisas, Sabaton, Blind Guardian]
  tracks: |
    Diggy Diggy Hole | 2019 | Wintersaga | 4 | funny, anthemic | fantasy
    Drunken Dwarves | 2019 | Wintersaga | 5 | playful | drinking
    To Erebor | 2017 | Stonehymn | 4 | epic | fantasy
- name: Turisas
  country: FI
  language: en
  voice: male
  fame: 2
  genres: [metal, folk metal, viking metal]
  moods: [epic, triumphant]
  sound: brassy battle hymns with fiddle solos
  kin: [Ensiferum, Korpiklaani, Finntroll, Alestorm, Moonsorrow, Týr, Wintersun]
  tracks: |
    Rasputin | 2007 | | 5 | playful | history
    Battle Metal | 2004 | Battle Metal | 5 | triumphant | war
    To Holmgard and Beyond | 2007 | The Varangian Way | 4 | epic | travel
- name: Iced Earth
  country: US
  language: en
  voice: male
  fame: 3
  genres: [metal, heavy metal, power metal, thrash metal]
  moods: [epic, dark]
  sound: triplet gallops and grave, chesty ballads
  kin: [Iron Maiden, Blind Guardian, Judas Priest, Metallica, Testament, Manowar, Symphony X]
  tracks: |
    Watching Over Me | 1998 | Something Wicked This Way Comes | 3 | sad | grief
    Melancholy (Holy Martyr) | 1998 | Something Wicked This Way Comes | 3 | melancholic | faith
    Dystopia | 2011 | Dystopia | 5 | epic
- name: Amaranthe
  country: SE
  language: en
  voice: mixed
  fame: 3
  genres: [metal, power metal, melodic metalcore]
  moods: [energetic, euphoric]
  sound: three singers on Eurodance hooks with chugging guitars
  kin: [Delain, Within Temptation, Lacuna Coil, In Flames, Electric Callboy, Soilwork, Nightwish]
  tracks: |
    Amaranthine | 2011 | Amaranthe | 3 | romantic | love
    Drop Dead Cynical | 2014 | Massive Addictive | 4 | confident
    The Nexus | 2013 | The Nexus | 5 | energetic
