- name: The Cinematic Orchestra
  country: GB
  voice: none
  fame: 3
  genres: [nu jazz, downtempo, electronic]
  moods: [cinematic, melancholic]
  instruments: [strings, drums]
  sound: slow-burning jazz suites for films that do not exist
  kin: [Bonobo, Hidden Orchestra, Portico Quartet, Skalpel, Matthew Halsall, Jazzanova, Zero 7]
  tracks: |
    To Build a Home | 2007 | Ma Fleur | 2 | sad, tender | home, love | vocal; voice male; language en; with Patrick Watson
    Arrival of the Birds | 2008 | The Crimson Wing | 2 | uplifting, lush | | from The Theory of Everything
    All That You Give | 2002 | Every Day | 2 | passionate, melancholic | grief | vocal; voice female; language en; with Fontella Bass
    Channel 1 Suite | 1999 | Motion | 3 | nocturnal, groovy
- name: St Germain
  country: FR
  voice: none
  fame: 3
  genres: [nu jazz, deep house, electronic]
  moods: [groovy, smooth]
  sound: live jazz and blues solos over Parisian house
  kin: [Jazzanova, Koop, Parov Stelar, Mr. Scruff, Kruder & Dorfmeister, Tosca, Thievery Corporation]
  tracks: |
    Rose Rouge | 2000 | Tourist | 4 | groovy, hypnotic | | vocal; voice female; language en
    So Flute | 2000 | Tourist | 4 | danceable, groovy
    Sure Thing | 2000 | Tourist | 3 | smooth, nocturnal | | vocal; voice male; language en
- name: Tosca
  country: AT
  voice: none
  fame: 2
  genres: [downtempo, trip hop, electronic]
  moods: [mellow, groovy]
  sound: plush, dubby grooves from a Viennese coffee house
  kin: [Kruder & Dorfmeister, Thievery Corporation, Boozoo Bajou, Nightmares On Wax, St Germain, Jazzanova, Kinobe]
  tracks: |
    Suzuki | 2000 | Suzuki | 2 | mellow, hypnotic
    Honey | 2000 | Suzuki | 2 | sensual, groovy | | vocal; voice female
    Chocolate Elvis | 1997 | Opera | 3 | groovy, quirky | | vocal
- name: Koop
  country: SE
  language: en
  voice: mixed
  fame: 2
  genres: [nu jazz, downtempo, electronic]
  moods: [smooth, nostalgic]
  sound: vintage swing stitched from thousands of tiny samples
  kin: [Jazzanova, St Germain, Parov Stelar, The Cinematic Orchestra, Skalpel, Tosca]
  beyond: [Nicola Conte]
  tracks: |
    Koop Island Blues | 2006 | Koop Islands | 2 | bittersweet, smooth | heartbreak | with Ane Brun; voice female
    Come to Me | 2006 | Koop Islands | 3 | sunny, romantic | love | with Yukimi Nagano; voice female
    Waltz for Koop | 2001 | Waltz for Koop | 2 | dreamy, smooth | | voice female
- name: Jazzanova
  country: DE
  language: en
  voice: mixed
  fame: 2
  genres: [nu jazz, broken beat, downtempo]
  moods: [groovy, smooth]
  sound: meticulous broken beats and soul from Berlin crate diggers
  kin: [Koop, St Germain, The Cinematic Orchestra, Mr. Scruff, Tosca, Skalpel, 4hero]
  tracks: |
    Bohemian Sunset | | | 2 | mellow, groovy | | instrumental
    No Use | 2002 | In Between | 2 | smooth, bittersweet | | with Clara Hill; voice female
    I Can See | 2008 | Of All the Things | 3 | groovy, uplifting | | with Ben Westbeech; voice male
- name: Parov Stelar
  country: AT
  language: en
  voice: mixed
  fame: 3
  genres: [electro swing, nu jazz, electronic]
  moods: [danceable, playful]
  instruments: [brass]
  sound: crackly swing samples bolted to house beats
  kin: [Caravan Palace, St Germain, Koop, Mr. Scruff, Wax Tailor, Louis Prima, Jazzanova]
  tracks: |
    Booty Swing | 2010 | | 4 | danceable, playful
    Catgroove | 2009 | Coco | 4 | danceable, groovy
    All Night | 2012 | The Princess | 4 | danceable, energetic
- name: Caravan Palace
  country: FR
  language: en
  voice: female
  fame: 3
  genres: [electro swing, electronic, nu jazz]
  moods: [danceable, energetic]
  sound: hot-club jazz rebuilt for dancing robots
  kin: [Parov Stelar, Django Reinhardt, Mr. Scruff, St Germain, Koop, Wax Tailor, Louis Prima]
  tracks: |
    Lone Digger | 2015 | Robot Face | 5 | danceable, energetic | dancing
    Wonderland | 2015 | Robot Face | 4 | groovy, confident | | explicit
    Jolie Coquine | 2008 | Caravan Palace | 4 | playful, danceable
- name: Skalpel
  country: PL
  voice: none
  fame: 1
  genres: [nu jazz, downtempo, trip hop]
  moods: [nocturnal, groovy]
  instruments: [turntables]
  sound: smoky collages of 1960s Polish jazz records
  kin: [The Cinematic Orchestra, Hidden Orchestra, Xploding Plastix, Koop, Jazzanova, DJ Krush, DJ Shadow]
  tracks: |
    Sculpture | 2004 | Skalpel | 2 | nocturnal, smooth
    1958 | 2004 | Skalpel | 4 | groovy, playful
    Break In | 2004 | Skalpel | 3 | groovy, nocturnal
- name: Hidden Orchestra
  country: GB
  voice: none
  fame: 2
  genres: [nu jazz, downtempo, electronic]
  moods: [cinematic, atmospheric]
  instruments: [drums, strings]
  sound: two drummers driving through strings and birdsong
  kin: [The Cinematic Orchestra, Portico Quartet, Skalpel, GoGo Penguin, Bonobo, Tomáš Dvořák, Poppy Ackroyd]
  tracks: |
    Spoken | 2012 | Archipelago | 3 | cinematic, hypnotic
    Dust | 2010 | Night Walks | 3 | dark, cinematic
    Antiphon | 2010 | Night Walks | 3 | atmospheric, groovy
- name: Boozoo Bajou
  country: DE
  voice: none
  fame: 1
  genres: [downtempo, dub, nu jazz]
  moods: [mellow, warm]
  sound: swampy, slow-rolling dub with a Louisiana drawl
  kin: [Tosca, Thievery Corporation, Kruder & Dorfmeister, Nightmares On Wax, Kinobe, St Germain, Jazzanova]
  tracks: |
    Night over Manaus | 2001 | Satta | 2 | mellow, groovy
    Yma | 2001 | Satta | 2 | dreamy, hypnotic
    Under My Sensi | 2001 | Satta | 2 | groovy, mellow | | vocal; voice male
- name: Mr. Scruff
  country: GB
  voice: none
  fame: 3
  genres: [nu jazz, downtempo, breakbeat]
  moods: [playful, groovy]
  sound: wobbly, tea-fuelled jazz breaks with a cartoon grin
  kin: [Nightmares On Wax, St Germain, Lemon Jelly, Bonobo, Parov Stelar, Jazzanova, Kinobe]
  tracks: |
    Get a Move On | 1999 | Keep It Unreal | 4 | playful, danceable | | vocal; voice male; language en
    Kalimba | 2008 | Ninja Tuna | 3 | groovy, quirky
    Midnight Feast | 1999 | Keep It Unreal | 2 | mellow, nocturnal
- name: Kinobe
  country: GB
  voice: none
  fame: 1
  genres: [downtempo, trip hop, electronic, chillout]
  moods: [dreamy, sunny]
  sound: easy-listening strings looped into hammock grooves
  kin: [Lemon Jelly, Zero 7, Nightmares On Wax, Boozoo Bajou, Mr. Scruff, Tosca, Thievery Corporation]
  tracks: |
    Slip into Something | 2000 | Soundphiles | 2 | dreamy, lush
    Lucidity | 2000 | Soundphiles | 2 | mellow, dreamy
- name: Xploding Plastix
  country: "NO"
  voice: none
  fame: 1
  genres: [nu jazz, breakbeat, electronic]
  moods: [cinematic, energetic]
  instruments: [drums]
  sound: frantic spy-jazz drums spliced into noir car chases
  kin: [Amon Tobin, Skalpel, The Cinematic Orchestra, Hidden Orchestra, The Kilimanjaro Darkjazz Ensemble, DJ Shadow]
  beyond: [Jaga Jazzist]
  tracks: |
    Sports, Not Heavy Crime | 2001 | Amateur Girlfriends Go Proskirt Agents | 4 | cinematic, energetic
    Treat Me Mean, I Need the Reputation | 2001 | Amateur Girlfriends Go Proskirt Agents | 5 | energetic, tense
    Funnybones & Lazylegs | 2001 | Amateur Girlfriends Go Proskirt Agents | 3 | groovy, nocturnal
- name: Nujabes
  country: JP
  voice: none
  fame: 4
  genres: [hip hop, instrumental hip hop, jazz rap, lo-fi hip hop, japanese hip hop]
  moods: [mellow, nostalgic, bittersweet]
  instruments: [piano]
  sound: wistful piano and flute loops over warm boom bap
  kin: [Uyama Hiroto, Fat Jon, J Dilla, DJ Okawari, Jinsang, idealism, DJ Krush]
  tracks: |
    Feather | 2005 | Modal Soul | 3 | uplifting, mellow | freedom | vocal; voice male; language en; with Cise Starr; with Akin
    Aruarian Dance | 2004 | Samurai Champloo Music Record: Departure | 2 | nostalgic, mellow | | from Samurai Champloo
    Luv(sic) Part 3 | 2005 | Modal Soul | 3 | bittersweet, warm | music, love | vocal; voice male; language en; with Shing02
    Battlecry | 2004 | Samurai Champloo Music Record: Departure | 3 | confident, groovy | | from Samurai Champloo; vocal; voice male; language en; with Shing02
    Reflection Eternal | 2005 | Modal Soul | 2 | tender, reflective
    Counting Stars | 2007 | Hydeout Productions 2nd Collection | 2 | dreamy, nostalgic
    Horizon | 2005 | Modal Soul | 3 | hopeful, hypnotic | | deep
    Kumomi | 2003 | Metaphorical Music | 2 | mellow, reflective | | deep
- name: DJ Shadow
  country: US
  voice: none
  fame: 4
  genres: [instrumental hip hop, trip hop, hip hop, turntablism]
  moods: [atmospheric, nocturnal]
  instruments: [turntables]
  sound: brooding symphonies built from forgotten records
  kin: [DJ Krush, RJD2, Blockhead, UNKLE, J Dilla, Wax Tailor, Massive Attack]
  tracks: |
    Building Steam with a Grain of Salt | 1996 | Endtroducing..... | 3 | dark, hypnotic
    Midnight in a Perfect World | 1996 | Endtroducing..... | 2 | nocturnal, dreamy
    Organ Donor | 1996 | Endtroducing..... | 3 | groovy, eerie
    Six Days | 2002 | The Private Press | 2 | melancholic, psychedelic | war | vocal; voice male; language en
    Nobody Speak | 2016 | The Mountain Will Fall | 4 | confident, aggressive | | vocal; voice male; language en; with Run the Jewels; explicit
- name: RJD2
  country: US
  voice: none
  fame: 3
  genres: [instrumental hip hop, trip hop, electronic, turntablism]
  moods: [groovy, cinematic]
  instruments: [turntables, brass]
  sound: dusty soul horns cut into widescreen breaks
  kin: [DJ Shadow, Blockhead, Wax Tailor, DJ Krush, J Dilla, Mr. Scruff, Nujabes]
  tracks: |
    Ghostwriter | 2002 | Deadringer | 3 | groovy, triumphant
    Smoke & Mirrors | 2002 | Deadringer | 3 | dark, groovy | | vocal; voice male; language en
    A Beautiful Mine | 2006 | | 3 | cinematic, tense | | from Mad Men
- name: Blockhead
  country: US
  voice: none
  fame: 2
  genres: [instrumental hip hop, trip hop, downtempo]
  moods: [melancholic, quirky]
  sound: gloomy, wry sample collages from downtown New York
  kin: [RJD2, DJ Shadow, Wax Tailor, Emancipator, DJ Krush, Bonobo, Fat Jon]
  tracks: |
    The Music Scene | 2009 | The Music Scene | 3 | psychedelic, groovy
    Insomniac Olympics | 2004 | Music by Cavelight | 2 | melancholic, triumphant
    Carnivores Unite | 2004 | Music by Cavelight | 3 | cinematic, groovy
- name: DJ Krush
  country: JP
  voice: none
  fame: 3
  genres: [instrumental hip hop, trip hop, downtempo, japanese hip hop, turntablism]
  moods: [dark, nocturnal]
  instruments: [turntables]
  sound: stark, smoky beats with Zen-garden space
  kin: [DJ Shadow, Nujabes, Fat Jon, Blockhead, Skalpel, RJD2]
  beyond: [DJ Cam]
  tracks: |
    Kemuri | 1994 | Strictly Turntablized | 3 | dark, hypnotic
    Song 1 | 2001 | Zen | 2 | meditative, nocturnal
    Mu-Getsu | 1996 | Ki-Oku | 2 | nocturnal, smooth | | with Toshinori Kondo
- name: Tomppabeats
  country: FI
  voice: none
  fame: 2
  genres: [lo-fi hip hop, instrumental hip hop]
  moods: [mellow, romantic]
  sound: minute-long loops of old love songs and tape hiss
  kin: [Jinsang, idealism, potsu, Kupla, Nujabes]
  beyond: [bsd.u, wun two]
  tracks: |
    Monday Loop | 2016 | Harbor | 2 | mellow, nostalgic
    Far Away | 2016 | Harbor | 2 | dreamy, romantic
    You're Cute | 2016 | Harbor | 2 | warm, romantic
- name: Jinsang
  country: US
  voice: none
  fame: 2
  genres: [lo-fi hip hop, instrumental hip hop]
  moods: [mellow, warm]
  sound: sun-faded jazz chops over soft, swinging drums
  kin: [Tomppabeats, idealism, Nujabes, Kupla, Fat Jon, potsu]
  beyond: [bsd.u]
  tracks: |
    Affection | 2016 | Life | 2 | warm, nostalgic
    Summer's Day | | | 2 | sunny, mellow
    Egyptian Pools | | | 2 | dreamy, mellow
- name: idealism
  country: FI
  voice: none
  fame: 2
  genres: [lo-fi hip hop, instrumental hip hop, downtempo]
  moods: [calm, melancholic]
  instruments: [piano]
  sound: rain-on-the-window piano over hushed beats
  kin: [Jinsang, Kupla, Tomppabeats, potsu, Nujabes]
  beyond: [j'san, eevee]
  tracks: |
    Controlla | | | 2 | mellow, dreamy
    Both of Us | 2017 | Rainy Evening | 2 | tender, melancholic
    Snowfall | | | 1 | calm, nostalgic
- name: potsu
  country: US
  voice: none
  fame: 2
  genres: [lo-fi hip hop, instrumental hip hop]
  moods: [mellow, playful]
  instruments: [piano]
  sound: skipping jazz piano loops with a shy smile
  kin: [Tomppabeats, idealism, Jinsang, Kupla, Nujabes, Kiefer]
  beyond: [eevee]
  tracks: |
    I'm Closing My Eyes | 2017 | | 2 | tender, melancholic | | vocal; language en; with Shiloh Dynasty
    Just Friends | 2018 | Just Friends | 2 | playful, warm
    Bossa Uh | | | 2 | sunny, mellow
- name: Kupla
  country: FI
  voice: none
  fame: 2
  genres: [lo-fi hip hop, instrumental hip hop, downtempo]
  moods: [calm, dreamy]
  instruments: [piano]
  sound: woodland piano and clarinet over feather-light drums
  kin: [idealism, potsu, Jinsang, Tomppabeats, Uyama Hiroto, DJ Okawari]
  beyond: [j'san]
  tracks: |
    Kingdom in Blue | 2020 | Kingdom in Blue | 2 | dreamy, calm
    Owls of the Night | | | 2 | nocturnal, calm
- name: Knxwledge
  country: US
  voice: none
  fame: 3
  genres: [instrumental hip hop, lo-fi hip hop, neo soul]
  moods: [groovy, warm]
  sound: warped gospel and R&B scraps on a drunken swing
  kin: [Mndsgn, J Dilla, Madlib, Kiefer, Ras G, Flying Lotus]
  beyond: [wun two]
  tracks: |
    So[rt] | | | 2 | mellow, groovy
    Kometostai.Aintreallynootherwaytoputitro | 2015 | Hud Dreems | 2 | warm, groovy
    Dont Be Afraid | 2020 | 1988 | 2 | warm, dreamy | | vocal; language en
- name: Kiefer
  country: US
  voice: none
  fame: 2
  genres: [instrumental hip hop, jazz, nu jazz]
  moods: [mellow, warm]
  instruments: [piano]
  sound: fluent jazz piano solos over slouching beats
  kin: [Mndsgn, Robert Glasper, Knxwledge, Alfa Mist, J Dilla, Sam Wilkes]
  beyond: [FloFilz]
  tracks: |
    What a Day | 2018 | Happysad | 2 | warm, groovy
    Dope Nerd | 2018 | Happysad | 3 | groovy, playful
    Golden | 2019 | Superbloom | 2 | sunny, mellow
- name: Mndsgn
  country: US
  voice: none
  fame: 2
  genres: [instrumental hip hop, neo soul, funk]
  moods: [dreamy, groovy]
  instruments: [synthesizer]
  sound: woozy boogie chords from a Los Angeles bedroom
  kin: [Knxwledge, Kiefer, Ras G, J Dilla, Sam Wilkes, Thundercat, Flying Lotus]
  tracks: |
    Camelblues | 2014 | Yawn Zen | 2 | mellow, groovy | | vocal; voice male; language en
    Homewards | 2014 | Yawn Zen | 2 | dreamy, warm
    Cosmic Perspective | 2016 | Body Wash | 3 | groovy, psychedelic | | vocal; voice male; language en
- name: Uyama Hiroto
  country: JP
  voice: none
  fame: 2
  genres: [instrumental hip hop, nu jazz, jazz rap, japanese hip hop]
  moods: [uplifting, dreamy]
  instruments: [saxophone, piano]
  sound: airy soprano saxophone and piano over flowing beats
  kin: [Nujabes, DJ Okawari, Fat Jon, Kupla, Jinsang, Kiefer, Pharoah Sanders]
  tracks: |
    Waltz for Life Will Born | 2008 | A Son of the Sun | 2 | hopeful, warm
    One Dream | 2008 | A Son of the Sun | 2 | dreamy, reflective
    Stratus | 2008 | A Son of the Sun | 3 | uplifting, dreamy
- name: DJ Okawari
  country: JP
  voice: none
  fame: 2
  genres: [instrumental hip hop, nu jazz, downtempo, japanese hip hop]
  moods: [bittersweet, romantic]
  instruments: [piano, flute]
  sound: ornate, sentimental piano melodies on crisp beats
  kin: [Nujabes, Uyama Hiroto, Yiruma, Kupla, Fat Jon, idealism, Joe Hisaishi]
  tracks: |
    Flower Dance | 2010 | A Cup of Coffee | 3 | bittersweet, romantic
    Luv Letter | 2009 | Mirror | 2 | romantic, tender
    Perfect Blue | | | 3 | uplifting, nostalgic
- name: Fat Jon
  country: US
  voice: none
  fame: 2
  genres: [instrumental hip hop, downtempo, trip hop]
  moods: [mellow, nocturnal]
  sound: weightless jazz loops for late trains and space travel
  kin: [Nujabes, Uyama Hiroto, DJ Krush, J Dilla, Blockhead, Jinsang]
  beyond: [FloFilz]
  tracks: |
    Your Purpose | | | 2 | reflective, mellow
    How You Feel | 2004 | Samurai Champloo Music Record: Departure | 2 | mellow, dreamy | | from Samurai Champloo
    Ole | 2004 | Samurai Champloo Music Record: Departure | 2 | groovy, mellow | | from Samurai Champloo
- name: Ras G
  country: US
  voice: none
  fame: 1
  genres: [instrumental hip hop, experimental hip hop, wonky]
  moods: [psychedelic, raw]
  sound: blown-out bass and air horns from outer space
  kin: [Knxwledge, Mndsgn, Madlib, Sun Ra, J Dilla, DJ Krush, Flying Lotus]
  tracks: |
    All Is Well... | 2013 | Back on the Planet | 3 | psychedelic, hypnotic
    One 4 Kutmah | 2013 | Back on the Planet | 3 | heavy, psychedelic
- name: Macintosh Plus
  aliases: [Vektroid]
  country: US
  voice: none
  fame: 3
  genres: [vaporwave, electronic, plunderphonics]
  moods: [hypnotic, nostalgic]
  sound: eighties soft soul slowed into a marble-and-pink hallucination
  kin: [Saint Pepsi, Luxury Elite, Blank Banshee, death's dynamic shroud, 2814]
  beyond: [猫 シ Corp., Eco Virtual]
  tracks: |
    リサフランク420 / 現代のコンピュー | 2011 | Floral Shoppe | 2 | hypnotic, nostalgic | | vocal; language en
    ブート | 2011 | Floral Shoppe | 2 | dreamy, eerie | | vocal; language en
    花の専門店 | 2011 | Floral Shoppe | 2 | smooth, hypnotic | | vocal; language en
- name: Saint Pepsi
  aliases: [Skylar Spence]
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [vaporwave, future funk, electronic]
  moods: [groovy, nostalgic]
  sound: fizzy disco edits glowing like late-night commercials
  kin: [Macross 82-99, Luxury Elite, Macintosh Plus, George Clanton, Blank Banshee, Yung Bae]
  beyond: [Night Tempo]
  tracks: |
    Enjoy Yourself | 2013 | Late Night Delight | 3 | groovy, nostalgic
    Cherry Pepsi | 2013 | Hit Vibes | 4 | danceable, happy
    Private Caller | 2013 | | 4 | danceable, groovy
- name: 2814
  country: GB
  voice: none
  fame: 2
  genres: [vaporwave, ambient, electronic]
  moods: [nocturnal, dreamy]
  instruments: [synthesizer]
  sound: rain, sirens and synths in a sleepless future city
  kin: [Windows 96, death's dynamic shroud, Vangelis, Macintosh Plus, Burial]
  beyond: [猫 シ Corp., Eco Virtual]
  tracks: |
    恢复 | 2015 | 新しい日の誕生 | 1 | nocturnal, dreamy | city
    遠くの愛好家 | 2015 | 新しい日の誕生 | 1 | lonely, atmospheric | city
    新宿ゴールデン街 | 2015 | 新しい日の誕生 | 1 | nocturnal, atmospheric | city
- name: Blank Banshee
  country: CA
  voice: none
  fame: 2
  genres: [vaporwave, electronic, instrumental hip hop]
  moods: [hypnotic, dreamy]
  sound: start-up chimes and glassy samples over trap drums
  kin: [Macintosh Plus, Saint Pepsi, death's dynamic shroud, Windows 96, George Clanton, 2814]
  beyond: [Eco Virtual]
  tracks: |
    Teen Pregnancy | 2012 | Blank Banshee 0 | 3 | hypnotic, melancholic | | vocal; language en
    B:/ Start Up | 2012 | Blank Banshee 0 | 3 | dreamy, groovy
    Eco Zones | 2013 | Blank Banshee 1 | 3 | dreamy, playful
- name: Luxury Elite
  country: US
  voice: none
  fame: 1
  genres: [vaporwave, electronic, plunderphonics]
  moods: [smooth, nocturnal]
  instruments: [saxophone]
  sound: penthouse saxophone loops taped off late-night television
  kin: [Saint Pepsi, Macintosh Plus, Windows 96, Macross 82-99, 2814]
  beyond: [猫 シ Corp., Eco Virtual]
  tracks: |
    S.W.A.K. | 2015 | World Class | 3 | smooth, groovy
    Upscale | 2015 | World Class | 2 | smooth, nocturnal
- name: George Clanton
  country: US
  language: en
  voice: male
  fame: 2
  genres: [vaporwave, chillwave, electronic]
  moods: [nostalgic, euphoric]
  instruments: [synthesizer]
  sound: nineties breakbeats and yearning hooks in a pastel blur
  kin: [Saint Pepsi, Windows 96, death's dynamic shroud, Washed Out, Neon Indian, Blank Banshee, Macintosh Plus]
  tracks: |
    Livin' Loose | 2018 | Slide | 3 | dreamy, euphoric
    Make It Forever | 2018 | Slide | 4 | euphoric, nostalgic | longing
    I Been Young | 2023 | Ooh Rap I Ya | 3 | anthemic, nostalgic | growing up
- name: Windows 96
  country: BR
  voice: none
  fame: 2
  genres: [vaporwave, chillwave, electronic]
  moods: [dreamy, nostalgic]
  instruments: [synthesizer]
  sound: detuned synth melodies like a sun-warped screensaver
  kin: [George Clanton, Blank Banshee, 2814, David Wise, Luxury Elite]
  beyond: [Eco Virtual, 猫 シ Corp.]
  tracks: |
    Caligula | 2018 | One Hundred Mornings | 2 | dreamy, groovy
    Venus Aire | 2018 | One Hundred Mornings | 2 | nostalgic, dreamy
    Bliss | 2018 | One Hundred Mornings | 2 | mellow, dreamy
- name: Macross 82-99
  country: MX
  language: ja
  voice: mixed
  fame: 2
  genres: [future funk, vaporwave, electronic]
  moods: [danceable, happy]
  sound: sugar-rush city pop edits with anime sparkle
  kin: [Saint Pepsi, Luxury Elite, Mariya Takeuchi, Macintosh Plus, George Clanton, Yung Bae]
  beyond: [Night Tempo]
  tracks: |
    Fun Tonight | | | 4 | danceable, euphoric
    Horsey | 2014 | A Million Miles Away | 3 | playful, groovy | | with Sarah Bonito; voice female
    82.99 F.M | 2014 | A Million Miles Away | 4 | groovy, happy
- name: death's dynamic shroud
  country: US
  voice: mixed
  fame: 2
  genres: [vaporwave, electronic, experimental]
  moods: [psychedelic, euphoric]
  sound: pop vocals shattered and reassembled into digital rapture
  kin: [Macintosh Plus, Blank Banshee, George Clanton, 2814, Windows 96, Saint Pepsi, Oneohtrix Point Never]
  tracks: |
    Tear in Abyss | 2021 | Faith in Persona | 3 | euphoric, psychedelic
    See Me | 2021 | Faith in Persona | 3 | bittersweet, psychedelic
    Judgment Bolt | 2022 | Darklife | 4 | epic, noisy
- name: Clams Casino
  country: US
  voice: none
  fame: 3
  genres: [hip hop, instrumental hip hop, cloud rap]
  moods: [ethereal, melancholic]
  sound: smeared sighs over huge, crumbling drums
  kin: [Lil B, A$AP Rocky, Main Attrakionz, Yung Lean, Burial, Salem, Flying Lotus]
  tracks: |
    I'm God | 2011 | Instrumental Relics | 2 | ethereal | | with Imogen Heap
    Motivation | 2011 | Instrumentals | 3 | epic
    All I Need | 2011 | Instrumentals | 2 | dreamy
- name: Yung Bae
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, future funk, nu-disco]
  moods: [danceable, happy]
  sound: sped-up disco and city pop loops in candy colours
  kin: [Macross 82-99, Saint Pepsi, Daft Punk, Anri, Tatsuro Yamashita, Chromeo]
  tracks: |
    Bad Boy | 2019 | Bae 5 | 4 | playful | | with bbno$; with Billy Marchiafava; explicit
    Bae City Rollaz | 2014 | Bae | 4 | danceable | | language ja
