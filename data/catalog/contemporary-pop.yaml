- name: Taylor Swift
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, singer-songwriter, synth-pop, country pop]
  moods: [romantic, bittersweet, reflective]
  sound: sharp-eyed diary storytelling with bridges built to be shouted
  kin: [Gracie Abrams, Olivia Rodrigo, Lorde, Sabrina Carpenter, Kacey Musgraves, Lana Del Rey, Carly Rae Jepsen, Bleachers, Caitlyn Smith, Hailey Whitters]
  tracks: |
    Cruel Summer | 2019 | Lover | 4 | euphoric, passionate | summer, desire
    Blank Space | 2014 | 1989 | 3 | playful, confident | love
    Shake It Off | 2014 | 1989 | 5 | happy, danceable | self-belief, dancing
    Love Story | 2008 | Fearless | 3 | romantic, hopeful | love, storytelling | genre country pop
    All Too Well | 2012 | Red | 3 | sad, nostalgic | heartbreak, autumn
    Anti-Hero | 2022 | Midnights | 3 | reflective, playful | mental health
    cardigan | 2020 | folklore | 2 | melancholic, nostalgic | heartbreak | genre indie folk
    seven | 2020 | folklore | 2 | nostalgic, tender | friendship, growing up | deep; genre indie folk
    marjorie | 2020 | evermore | 2 | sad, tender | grief, family | deep; genre indie folk
    Holy Ground | 2012 | Red | 4 | energetic, nostalgic | love | deep
    Christmas Tree Farm | 2019 | | 4 | happy, nostalgic | christmas
- name: Lady Gaga
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, electropop]
  moods: [danceable, confident, anthemic]
  sound: operatic club stompers with a monstrous sense of theatre
  kin: [Madonna, Katy Perry, Britney Spears, Kesha, Chappell Roan, Rina Sawayama, Dua Lipa, Kim Petras, Allie X, Slayyyter]
  tracks: |
    Bad Romance | 2009 | The Fame Monster | 5 | anthemic, danceable, dark | desire | explicit
    Poker Face | 2008 | The Fame | 4 | danceable, confident | desire
    Shallow | 2018 | A Star Is Born | 3 | passionate, epic | longing | with Bradley Cooper; from A Star Is Born
    Just Dance | 2008 | The Fame | 4 | danceable, energetic | party | with Colby O'Donis
    Born This Way | 2011 | Born This Way | 5 | triumphant, danceable | identity, self-belief
    Die With A Smile | 2024 | MAYHEM | 3 | romantic, passionate | love | with Bruno Mars
    Million Reasons | 2016 | Joanne | 2 | sad, passionate | heartbreak
    So Happy I Could Die | 2009 | The Fame Monster | 3 | dreamy, nocturnal | party | deep
    Heavy Metal Lover | 2011 | Born This Way | 4 | dark, sensual | desire | deep
- name: Katy Perry
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, electropop]
  moods: [happy, anthemic, playful]
  sound: candy-coloured choruses fired off like confetti cannons
  kin: [Lady Gaga, Kesha, Miley Cyrus, P!nk, Carly Rae Jepsen, Britney Spears, Gwen Stefani, Allie X, Slayyyter]
  tracks: |
    Firework | 2010 | Teenage Dream | 4 | uplifting, anthemic | self-belief
    Teenage Dream | 2010 | Teenage Dream | 4 | euphoric, romantic | love
    Roar | 2013 | Prism | 4 | triumphant, anthemic | self-belief
    California Gurls | 2010 | Teenage Dream | 4 | sunny, playful | summer | with Snoop Dogg
    Hot n Cold | 2008 | One of the Boys | 5 | energetic, playful | love
    The One That Got Away | 2010 | Teenage Dream | 3 | bittersweet, nostalgic | heartbreak
    Dark Horse | 2013 | PRISM | 3 | dark,confident | desire | with Juicy J
    I Kissed a Girl | 2008 | One of the Boys | 4 | playful,confident | desire
    Double Rainbow | 2013 | Prism | 2 | dreamy, romantic | love | deep
- name: Rihanna
  country: BB
  language: en
  voice: female
  fame: 5
  genres: [pop, r&b, dance-pop]
  moods: [confident, danceable, sensual]
  sound: icy Bajan cool across dancehall, club anthems and bruised ballads
  kin: [Beyoncé, Britney Spears, Ariana Grande, Lady Gaga, Sia, Jennifer Lopez, SZA, Zara Larsson, Rochelle Jordan]
  tracks: |
    Umbrella | 2007 | Good Girl Gone Bad | 4 | anthemic, confident | love, rain | with JAY-Z
    We Found Love | 2011 | Talk That Talk | 5 | euphoric, danceable | love | with Calvin Harris
    Diamonds | 2012 | Unapologetic | 3 | uplifting, passionate | love
    Don't Stop the Music | 2007 | Good Girl Gone Bad | 4 | danceable, energetic | dancing
    Love on the Brain | 2016 | ANTI | 2 | passionate, raw | love | explicit
    Stay | 2012 | Unapologetic | 1 | sad, sparse | longing | with Mikky Ekko
    Never Ending | 2016 | ANTI | 2 | melancholic, mellow | heartbreak | deep
    Fire Bomb | 2009 | Rated R | 3 | dark, epic | heartbreak | deep
- name: Ariana Grande
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, r&b, dance-pop]
  moods: [sensual, confident, smooth]
  sound: silky stacked harmonies and whistle notes over trap-lite beats
  kin: [Mariah Carey, Sabrina Carpenter, Dua Lipa, Selena Gomez, Rihanna, Camila Cabello, Victoria Monét, Rochelle Jordan]
  tracks: |
    thank u, next | 2018 | thank u, next | 3 | confident, warm | self-belief, heartbreak | explicit
    7 rings | 2019 | thank u, next | 3 | confident | money, friendship | explicit
    Into You | 2016 | Dangerous Woman | 4 | sensual, danceable | desire
    no tears left to cry | 2018 | Sweetener | 4 | uplifting, danceable | perseverance
    we can't be friends (wait for your love) | 2024 | eternal sunshine | 3 | bittersweet, danceable | heartbreak
    Santa Tell Me | 2014 | | 4 | happy, playful | christmas
    ghostin | 2019 | thank u, next | 1 | sad, ethereal | grief | deep
    Be Alright | 2016 | Dangerous Woman | 3 | hopeful, danceable | perseverance | deep
    Last Christmas | 2013 | Christmas Kisses | 3 | bittersweet, smooth | christmas
    Santa Baby | 2013 | Christmas Kisses | 2 | playful | christmas | with Liz Gillies
- name: Dua Lipa
  country: GB
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, nu-disco]
  moods: [danceable, confident, groovy]
  sound: husky, unbothered vocals over rubbery disco basslines
  kin: [Kylie Minogue, Jessie Ware, Zara Larsson, Lady Gaga, Sabrina Carpenter, Tove Lo, Sophie Ellis-Bextor, Rose Gray, Little Boots]
  tracks: |
    Don't Start Now | 2019 | Future Nostalgia | 4 | danceable, confident | heartbreak, self-belief
    Levitating | 2020 | Future Nostalgia | 4 | happy, groovy | love, space
    New Rules | 2017 | Dua Lipa | 4 | confident, danceable | heartbreak
    Physical | 2020 | Future Nostalgia | 5 | energetic, danceable | desire
    Dance the Night | 2023 | Barbie the Album | 4 | danceable, happy | dancing | from Barbie
    Houdini | 2023 | Radical Optimism | 4 | groovy, hypnotic | desire
    Homesick | 2017 | Dua Lipa | 1 | tender, sad | longing | deep
    Cool | 2020 | Future Nostalgia | 3 | sunny, romantic | desire, summer | deep
- name: Ed Sheeran
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, singer-songwriter, folk pop]
  moods: [romantic, warm, tender]
  sound: loop-pedal busker pop and first-dance ballads
  kin: [Shawn Mendes, Lewis Capaldi, James Blunt, The Script, Sam Smith, Jason Mraz, Prateek Kuhad, Passenger]
  tracks: |
    Shape of You | 2017 | ÷ | 4 | groovy, danceable | desire
    Perfect | 2017 | ÷ | 2 | romantic, tender | love, wedding
    Thinking Out Loud | 2014 | x | 2 | romantic, warm | love
    Photograph | 2014 | x | 2 | nostalgic, tender | love
    Castle on the Hill | 2017 | ÷ | 4 | nostalgic, anthemic | home, growing up
    The A Team | 2011 | + | 2 | sad, tender | addiction
    Tenerife Sea | 2014 | x | 1 | romantic, calm | love | deep
    Nancy Mulligan | 2017 | ÷ | 4 | happy, playful | family, storytelling | deep
    Merry Christmas | 2021 | | 4 | happy, warm | christmas | with Elton John
- name: Bruno Mars
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, r&b, funk]
  moods: [groovy, romantic, happy]
  sound: showman's pop that revives funk, doo-wop and eighties soul
  kin: [Justin Timberlake, Silk Sonic, Michael Jackson, Maroon 5, Charlie Puth, Ed Sheeran, Mark Ronson, Jalen Ngonda, Mint Condition]
  tracks: |
    Just the Way You Are | 2010 | Doo-Wops & Hooligans | 3 | romantic, uplifting | love
    Locked Out of Heaven | 2012 | Unorthodox Jukebox | 5 | energetic, passionate | desire
    24K Magic | 2016 | 24K Magic | 4 | groovy, confident | party | explicit
    When I Was Your Man | 2012 | Unorthodox Jukebox | 2 | sad, sparse | heartbreak
    That's What I Like | 2016 | 24K Magic | 3 | smooth, confident | desire, money
    Marry You | 2010 | Doo-Wops & Hooligans | 4 | happy, playful | wedding
    Count on Me | 2010 | Doo-Wops & Hooligans | 2 | warm, sunny | friendship
    If I Knew | 2012 | Unorthodox Jukebox | 2 | nostalgic, passionate | heartbreak | deep
- name: Harry Styles
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, soft rock]
  moods: [warm, sunny, bittersweet]
  sound: breezy seventies-tinted pop rock with a flirt's charm
  kin: [One Direction, Taylor Swift, Fleetwood Mac, Shawn Mendes, Conan Gray, Benson Boone, Elton John, Young Gun Silver Fox, Emitt Rhodes]
  tracks: |
    As It Was | 2022 | Harry's House | 4 | bittersweet, danceable | loneliness
    Watermelon Sugar | 2019 | Fine Line | 3 | sunny, groovy | summer, desire
    Sign of the Times | 2017 | Harry Styles | 3 | epic, melancholic | death
    Adore You | 2019 | Fine Line | 3 | romantic, groovy | love
    Matilda | 2022 | Harry's House | 1 | tender, sad | family
    Kiwi | 2017 | Harry Styles | 5 | raw, energetic | desire
    Golden | 2019 | Fine Line | 4 | sunny,uplifting | love
    Falling | 2019 | Fine Line | 1 | sad,lonely | heartbreak
    Canyon Moon | 2019 | Fine Line | 3 | sunny, warm | home | deep
- name: Billie Eilish
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, alt-pop, electropop]
  moods: [dark, melancholic, tender]
  sound: whispered close-up vocals over creeping bass and bedroom hush
  kin: [Lorde, Lana Del Rey, Melanie Martinez, Olivia Rodrigo, Halsey, AURORA, Gracie Abrams, Oklou, yeule]
  beyond: [FINNEAS]
  tracks: |
    bad guy | 2019 | WHEN WE ALL FALL ASLEEP, WHERE DO WE GO? | 4 | playful, dark | desire
    BIRDS OF A FEATHER | 2024 | HIT ME HARD AND SOFT | 3 | romantic, dreamy | love
    Happier Than Ever | 2021 | Happier Than Ever | 3 | angry, passionate | heartbreak | explicit
    What Was I Made For? | 2023 | Barbie the Album | 1 | sad, tender | identity | from Barbie
    ocean eyes | 2016 | dont smile at me | 2 | ethereal, dreamy | love
    when the party's over | 2018 | WHEN WE ALL FALL ASLEEP, WHERE DO WE GO? | 1 | sad, sparse | heartbreak
    bury a friend | 2019 | WHEN WE ALL FALL ASLEEP, WHERE DO WE GO? | 3 | eerie, dark | mental health
    ilomilo | 2019 | WHEN WE ALL FALL ASLEEP, WHERE DO WE GO? | 3 | eerie, lonely | longing | deep
    Halley's Comet | 2021 | Happier Than Ever | 1 | tender, romantic | love | deep
- name: Chappell Roan
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, synth-pop, dance-pop]
  moods: [playful, euphoric, passionate]
  sound: drag-bright queer anthems with cheerleader chants and yodelling leaps
  kin: [Lady Gaga, Olivia Rodrigo, Sabrina Carpenter, MUNA, Cyndi Lauper, MARINA, Carly Rae Jepsen, Kate Bush, Allie X, Rose Gray]
  tracks: |
    Good Luck, Babe! | 2024 | | 4 | bittersweet, passionate | heartbreak, identity
    Pink Pony Club | 2020 | The Rise and Fall of a Midwest Princess | 4 | euphoric, danceable | identity, dancing
    HOT TO GO! | 2023 | The Rise and Fall of a Midwest Princess | 5 | playful, danceable | desire
    Red Wine Supernova | 2023 | The Rise and Fall of a Midwest Princess | 4 | playful, happy | desire | explicit
    Casual | 2022 | The Rise and Fall of a Midwest Princess | 2 | dreamy, sad | heartbreak | explicit
    Femininomenon | 2022 | The Rise and Fall of a Midwest Princess | 4 | playful,danceable | heartbreak | explicit
    My Kink Is Karma | 2022 | The Rise and Fall of a Midwest Princess | 3 | passionate,confident | revenge | explicit
    Kaleidoscope | 2023 | The Rise and Fall of a Midwest Princess | 1 | tender, sparse | love, friendship | deep
- name: P!nk
  aliases: [Pink]
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, pop rock, dance-pop]
  moods: [rebellious, anthemic, confident]
  sound: raspy underdog anthems that brawl and bare their bruises
  kin: [Kelly Clarkson, Christina Aguilera, Miley Cyrus, Gwen Stefani, Katy Perry, Demi Lovato, Avril Lavigne, Dragonette, Ladyhawke]
  tracks: |
    So What | 2008 | Funhouse | 5 | rebellious, confident | heartbreak | explicit
    Just Give Me a Reason | 2012 | The Truth About Love | 3 | passionate, hopeful | love | with Nate Ruess
    Raise Your Glass | 2010 | Greatest Hits... So Far!!! | 5 | anthemic, happy | party | explicit
    Get the Party Started | 2001 | M!ssundaztood | 4 | danceable, confident | party
    Try | 2012 | The Truth About Love | 3 | passionate, hopeful | perseverance
    What About Us | 2017 | Beautiful Trauma | 3 | anthemic,bittersweet | protest
    Who Knew | 2006 | I'm Not Dead | 3 | bittersweet,passionate | grief
    Glitter in the Air | 2008 | Funhouse | 1 | tender, sparse | love | deep
- name: Kelly Clarkson
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, pop rock, adult contemporary]
  moods: [anthemic, passionate, triumphant]
  sound: roof-raising Texan vocals on guitar-charged break-up anthems
  kin: [P!nk, Demi Lovato, Christina Aguilera, Sara Bareilles, Natasha Bedingfield, Adele, Avril Lavigne, Caitlyn Smith]
  tracks: |
    Since U Been Gone | 2004 | Breakaway | 5 | triumphant, angry | heartbreak, freedom
    Stronger (What Doesn't Kill You) | 2011 | Stronger | 4 | triumphant, uplifting | perseverance
    Because of You | 2004 | Breakaway | 2 | sad, passionate | family
    Underneath the Tree | 2013 | Wrapped in Red | 5 | happy, euphoric | christmas
    Breakaway | 2004 | Breakaway | 3 | hopeful, uplifting | growing up, freedom
    Wrapped in Red | 2013 | Wrapped in Red | 3 | romantic, lush | christmas, love
    My Grown Up Christmas List | 2003 | | 2 | hopeful, tender | christmas
- name: Sia
  country: AU
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, dance-pop]
  moods: [passionate, anthemic, triumphant]
  sound: a cracking, slurred howl on anthems of survival
  kin: [Adele, Rihanna, Ellie Goulding, P!nk, Halsey, Zero 7, Tove Lo, Susanne Sundfør]
  tracks: |
    Chandelier | 2014 | 1000 Forms of Fear | 4 | passionate, epic | addiction, drinking
    Cheap Thrills | 2016 | This Is Acting | 4 | danceable, happy | dancing
    Unstoppable | 2016 | This Is Acting | 4 | triumphant, confident | self-belief
    Breathe Me | 2004 | Colour the Small One | 2 | sad, tender | mental health | from Six Feet Under
    Snowman | 2017 | Everyday Is Christmas | 2 | romantic, warm | christmas, winter
- name: Kesha
  aliases: [Ke$ha]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, dance-pop]
  moods: [playful, energetic, rebellious]
  sound: glitter-smeared party sing-rap with a survivor's roar
  kin: [Katy Perry, Lady Gaga, Britney Spears, Slayyyter, Charli xcx, Miley Cyrus, Kim Petras]
  tracks: |
    TiK ToK | 2009 | Animal | 4 | playful, danceable | party, drinking
    Die Young | 2012 | Warrior | 4 | euphoric, danceable | party
    Your Love Is My Drug | 2010 | Animal | 4 | happy, playful | love
    Praying | 2017 | Rainbow | 2 | passionate, triumphant | perseverance
- name: Sam Smith
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop soul, adult contemporary]
  moods: [sad, passionate, romantic]
  sound: tearful, gospel-backed falsetto about unreturned love
  kin: [Adele, Lewis Capaldi, George Michael, Ed Sheeran, Jessie Ware, Troye Sivan, Disclosure, Charlotte Day Wilson, Lady Wray, Wrabel]
  tracks: |
    Stay with Me | 2014 | In the Lonely Hour | 2 | sad, passionate | loneliness
    I'm Not the Only One | 2014 | In the Lonely Hour | 2 | sad, smooth | heartbreak
    Too Good at Goodbyes | 2017 | The Thrill of It All | 2 | sad, tender | heartbreak
    Unholy | 2022 | Gloria | 4 | dark, sensual | desire | with Kim Petras
- name: Charlie Puth
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, r&b, dance-pop]
  moods: [smooth, groovy, bittersweet]
  sound: pitch-perfect falsetto over tidy, bass-led studio pop
  kin: [Shawn Mendes, Lauv, Justin Bieber, Maroon 5, Bruno Mars, Jonas Brothers, Selena Gomez, Phum Viphurit]
  tracks: |
    Attention | 2017 | Voicenotes | 3 | groovy, smooth | heartbreak
    We Don't Talk Anymore | 2016 | Nine Track Mind | 3 | bittersweet, mellow | heartbreak | with Selena Gomez
    One Call Away | 2015 | Nine Track Mind | 2 | warm, romantic | love
- name: Halsey
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, alt-pop, electropop]
  moods: [dark, passionate, rebellious]
  sound: bruised, cinematic confessions over murky electronic beats
  kin: [Melanie Martinez, Lorde, Billie Eilish, Tove Lo, Lana Del Rey, The Chainsmokers, Sia, Tove Styrke, Let's Eat Grandma]
  tracks: |
    Without Me | 2018 | Manic | 3 | sad, passionate | heartbreak | explicit
    Colors | 2015 | Badlands | 3 | bittersweet, anthemic | love, addiction
    Gasoline | 2015 | Badlands | 3 | dark, rebellious | mental health | explicit
    I am not a woman, I'm a god | 2021 | If I Can't Have Love, I Want Power | 4 | dark, tense | identity
- name: Lewis Capaldi
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, singer-songwriter, pop soul]
  moods: [sad, passionate, raw]
  sound: gravel-throated Scottish piano ballads at full sob
  kin: [Ed Sheeran, Sam Smith, Adele, Benson Boone, James Blunt, The Script, Wrabel]
  beyond: [Dean Lewis]
  tracks: |
    Someone You Loved | 2018 | Divinely Uninspired to a Hellish Extent | 2 | sad, passionate | heartbreak, grief
    Before You Go | 2019 | | 3 | sad, passionate | grief
    Bruises | 2017 | Divinely Uninspired to a Hellish Extent | 2 | sad, sparse | heartbreak
- name: Maroon 5
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, dance-pop]
  moods: [groovy, romantic, danceable]
  sound: needling falsetto over clipped funk guitar and radio gloss
  kin: [OneRepublic, Bruno Mars, Train, Charlie Puth, Justin Timberlake, The Script, Jonas Brothers, Phum Viphurit]
  tracks: |
    This Love | 2002 | Songs About Jane | 4 | groovy, passionate | heartbreak
    Sugar | 2014 | V | 4 | happy, groovy | love | explicit
    She Will Be Loved | 2002 | Songs About Jane | 2 | romantic, tender | love
    Moves Like Jagger | 2011 | Hands All Over | 4 | danceable, confident | dancing | with Christina Aguilera
    Sunday Morning | 2002 | Songs About Jane | 3 | warm, smooth | morning, rain
    Harder to Breathe | 2002 | Songs About Jane | 4 | angry,groovy | heartbreak
    Memories | 2019 | JORDI | 2 | nostalgic,tender | grief
    Secret | 2002 | Songs About Jane | 2 | sensual, mellow | desire | deep
- name: OneRepublic
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock]
  moods: [uplifting, anthemic, passionate]
  sound: cello-laced, stomping pop rock with soaring tenor hooks
  kin: [The Script, Imagine Dragons, Maroon 5, Coldplay, Bastille, Train, The Fray, Augustana]
  tracks: |
    Counting Stars | 2013 | Native | 4 | anthemic, energetic | money
    Apologize | 2007 | Dreaming Out Loud | 2 | sad, passionate | heartbreak
    I Ain't Worried | 2022 | | 4 | sunny, happy | | from Top Gun: Maverick
    Good Life | 2009 | Waking Up | 3 | uplifting, warm | travel
    I Lived | 2013 | Native | 4 | uplifting, triumphant | perseverance
- name: Imagine Dragons
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop rock, alternative rock, electropop]
  moods: [anthemic, epic, energetic]
  sound: pounding drums and chest-beating chants sized for stadiums
  kin: [OneRepublic, Bastille, The Script, Coldplay, Maroon 5, 5 Seconds of Summer, twenty one pilots, Civil Twilight]
  tracks: |
    Believer | 2017 | Evolve | 4 | triumphant, aggressive | perseverance
    Radioactive | 2012 | Night Visions | 4 | epic, heavy
    Demons | 2012 | Night Visions | 3 | reflective, anthemic | mental health
    Thunder | 2017 | Evolve | 3 | confident | self-belief
    Enemy | 2021 | | 4 | tense, energetic | | with JID; from Arcane
    On Top of the World | 2012 | Night Visions | 4 | happy, sunny | perseverance
    It's Time | 2012 | Night Visions | 3 | uplifting,anthemic | growing up
    Amsterdam | 2012 | Night Visions | 3 | bittersweet, hopeful | | deep
- name: Train
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop rock, pop, adult contemporary]
  moods: [sunny, romantic, warm]
  sound: good-natured radio rock stuffed with oddball rhymes
  kin: [Maroon 5, The Script, OneRepublic, James Blunt, Sara Bareilles, Matchbox Twenty, Jason Mraz, Augustana]
  tracks: |
    Hey, Soul Sister | 2009 | Save Me, San Francisco | 3 | happy, sunny | love
    Drops of Jupiter (Tell Me) | 2001 | Drops of Jupiter | 3 | uplifting, bittersweet | space, longing
    Drive By | 2012 | California 37 | 4 | happy, playful | love
    Marry Me | 2009 | Save Me, San Francisco | 1 | romantic, tender | wedding
- name: Nelly Furtado
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, r&b]
  moods: [groovy, confident, playful]
  sound: a nasal, nimble voice jumping from folk-pop to Timbaland bangers
  kin: [Gwen Stefani, Justin Timberlake, Natasha Bedingfield, Black Eyed Peas, Shakira, Natalie Imbruglia, Jennifer Lopez, Kimbra]
  tracks: |
    Promiscuous | 2006 | Loose | 4 | sensual, danceable | desire | with Timbaland
    Say It Right | 2006 | Loose | 3 | hypnotic, melancholic
    Maneater | 2006 | Loose | 4 | confident, danceable | desire
    I'm Like a Bird | 2000 | Whoa, Nelly! | 3 | sunny, bittersweet | freedom
- name: Gwen Stefani
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, electropop]
  moods: [playful, confident, quirky]
  sound: pouting playground chants and new wave sparkle
  kin: [No Doubt, Nelly Furtado, P!nk, Katy Perry, Black Eyed Peas, Madonna, Kesha, Dragonette, Ladyhawke]
  tracks: |
    Hollaback Girl | 2004 | Love. Angel. Music. Baby. | 4 | confident, playful | | explicit
    The Sweet Escape | 2006 | The Sweet Escape | 4 | happy, playful | love | with Akon
    Cool | 2004 | Love. Angel. Music. Baby. | 3 | nostalgic, warm | friendship
    What You Waiting For? | 2004 | Love. Angel. Music. Baby. | 5 | energetic, quirky | self-belief | explicit
- name: Black Eyed Peas
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [pop, pop rap, dance-pop]
  moods: [danceable, energetic, playful]
  sound: shout-along party rap with robotic electro hooks
  kin: [David Guetta, Gwen Stefani, Jennifer Lopez, Nelly Furtado, Kesha, Major Lazer, Pitbull]
  tracks: |
    I Gotta Feeling | 2009 | The E.N.D. | 4 | euphoric, happy | party
    Where Is the Love? | 2003 | Elephunk | 3 | hopeful, reflective | protest
    Pump It | 2005 | Monkey Business | 5 | energetic | party | explicit
    Meet Me Halfway | 2009 | The E.N.D. | 4 | romantic, danceable | longing
- name: Jennifer Lopez
  aliases: [J.Lo]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, r&b, latin pop]
  moods: [danceable, confident, sensual]
  sound: Bronx R&B swagger and Latin club heat
  kin: [Rihanna, Shakira, Britney Spears, Mariah Carey, Camila Cabello, Black Eyed Peas, Paula Abdul]
  tracks: |
    On the Floor | 2011 | Love? | 5 | danceable, energetic | party | with Pitbull
    Let's Get Loud | 1999 | On the 6 | 5 | danceable, happy | party
    Waiting for Tonight | 1999 | On the 6 | 4 | euphoric, nocturnal | desire
    Love Don't Cost a Thing | 2000 | J.Lo | 3 | confident, groovy | love, money
- name: Lily Allen
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, ska]
  moods: [playful, funny, sunny]
  sound: sweetly sung London put-downs over ska and synth-pop
  kin: [MARINA, Amy Winehouse, RAYE, PinkPantheress, MIKA, Natasha Bedingfield, Hollie Cook, Annie, Kate Nash]
  tracks: |
    Smile | 2006 | Alright, Still | 3 | sunny, playful | revenge | explicit
    The Fear | 2008 | It's Not Me, It's You | 3 | bittersweet, dreamy | money | explicit
    Not Fair | 2009 | It's Not Me, It's You | 4 | funny, playful | desire | explicit
    LDN | 2006 | Alright, Still | 4 | sunny, funny | city | explicit
- name: Natasha Bedingfield
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, pop soul]
  moods: [uplifting, sunny, happy]
  sound: gritty-voiced optimism with gospel lift
  kin: [Kelly Clarkson, Sara Bareilles, Nelly Furtado, Natalie Imbruglia, Hilary Duff, Lily Allen, Colbie Caillat]
  tracks: |
    Unwritten | 2004 | Unwritten | 4 | uplifting, sunny | self-belief, freedom
    Pocketful of Sunshine | 2008 | Pocketful of Sunshine | 4 | sunny, hopeful | freedom
    These Words | 2004 | Unwritten | 3 | happy, playful | love, music
- name: MIKA
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, glam rock, dance-pop]
  moods: [happy, playful, quirky]
  sound: cartoon-bright piano pop with a vaulting falsetto
  kin: [Scissor Sisters, Elton John, Queen, MARINA, Lily Allen, Sparks, Robbie Williams]
  tracks: |
    Grace Kelly | 2007 | Life in Cartoon Motion | 4 | playful, happy | identity
    Relax, Take It Easy | 2006 | Life in Cartoon Motion | 4 | danceable, bittersweet
    Happy Ending | 2007 | Life in Cartoon Motion | 2 | bittersweet, lush | heartbreak
- name: Benson Boone
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock]
  moods: [passionate, anthemic, romantic]
  sound: quiet piano verses that somersault into screamed choruses
  kin: [Lewis Capaldi, Shawn Mendes, Harry Styles, Conan Gray, OneRepublic, Imagine Dragons, Teddy Swims, Wrabel]
  tracks: |
    Beautiful Things | 2024 | Fireworks & Rollerblades | 4 | passionate, anthemic | love, faith
    In the Stars | 2022 | Fireworks & Rollerblades | 2 | sad, passionate | grief
    Slow It Down | 2024 | Fireworks & Rollerblades | 3 | passionate, tender | love
- name: The Script
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock]
  moods: [passionate, anthemic, bittersweet]
  sound: heart-on-sleeve Dublin pop rock with R&B phrasing
  kin: [OneRepublic, Train, Maroon 5, James Blunt, Ed Sheeran, Lewis Capaldi, The Fray]
  tracks: |
    Hall of Fame | 2012 | #3 | 4 | triumphant, uplifting | self-belief | with will.i.am
    Breakeven | 2008 | The Script | 3 | sad, passionate | heartbreak
    The Man Who Can't Be Moved | 2008 | The Script | 3 | romantic, bittersweet | longing
- name: Bastille
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, indie pop, synth-pop]
  moods: [anthemic, bittersweet, epic]
  sound: bookish apocalypse songs with massed chants and drums
  kin: [Imagine Dragons, OneRepublic, The Script, Florence + The Machine, Ellie Goulding, Bleachers, CHVRCHES, Civil Twilight]
  tracks: |
    Pompeii | 2013 | Bad Blood | 4 | anthemic, epic | history
    Good Grief | 2016 | Wild World | 4 | bittersweet, danceable | grief
    Oblivion | 2013 | Bad Blood | 1 | sad, tender
- name: Lauv
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, electropop]
  moods: [mellow, romantic, lonely]
  sound: soft-focus laptop pop about crushes and anxiety
  kin: [Troye Sivan, Charlie Puth, Conan Gray, Justin Bieber, The Chainsmokers, Shawn Mendes, LANY]
  tracks: |
    I Like Me Better | 2017 | I met you when I was 18. (the playlist) | 3 | happy, romantic | love, city
    Paris in the Rain | 2017 | I met you when I was 18. (the playlist) | 2 | romantic, smooth | love, rain
    Modern Loneliness | 2020 | ~how i'm feeling~ | 2 | lonely, reflective | loneliness
- name: Zara Larsson
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, electropop, scandipop]
  moods: [danceable, sunny, confident]
  sound: bright, elastic belting on breezy Scandinavian club pop
  kin: [Dua Lipa, Little Mix, Tove Lo, Clean Bandit, Rihanna, Sigrid, MØ]
  tracks: |
    Lush Life | 2015 | So Good | 4 | sunny, danceable | summer, freedom
    Never Forget You | 2015 | So Good | 4 | passionate, danceable | longing | with MNEK
    Ruin My Life | 2018 | Poster Girl | 3 | passionate, dreamy | desire
- name: RAYE
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, r&b, pop soul]
  moods: [passionate, confident, dark]
  sound: unsparing, fast-talking confessions with big-band jazz chops
  kin: [Amy Winehouse, Adele, Lily Allen, Dua Lipa, Jorja Smith, Rihanna, Jessie Ware]
  tracks: |
    Escapism. | 2022 | My 21st Century Blues | 4 | dark, nocturnal | heartbreak, drinking | explicit; with 070 Shake
    Worth It. | 2023 | My 21st Century Blues | 3 | groovy, romantic | love
    Oscar Winning Tears. | 2023 | My 21st Century Blues | 3 | passionate, cinematic | heartbreak | explicit
- name: The Fray
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, piano rock]
  moods: [melancholic, anthemic]
  sound: cracked-voice piano ballads made for hospital dramas
  kin: [OneRepublic, Keane, Snow Patrol, Coldplay, The Script, Matchbox Twenty, Augustana]
  tracks: |
    How to Save a Life | 2005 | How to Save a Life | 3 | sad,anthemic | friendship,grief | from Grey's Anatomy
    You Found Me | 2008 | The Fray | 3 | passionate,melancholic | faith
    Over My Head (Cable Car) | 2005 | How to Save a Life | 3 | bittersweet,anthemic
    Look After You | 2005 | How to Save a Life | 2 | tender,romantic | love
- name: fun.
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, indie pop, pop rock]
  moods: [anthemic, triumphant]
  sound: theatrical stacked harmonies over booming hip hop drums
  kin: [Bleachers, Panic! At The Disco, Queen, MIKA, Foster The People, Jellyfish]
  tracks: |
    We Are Young | 2011 | Some Nights | 3 | anthemic,triumphant | party,night | with Janelle Monáe
    Some Nights | 2012 | Some Nights | 4 | anthemic,epic | identity | explicit
    Carry On | 2012 | Some Nights | 3 | hopeful,anthemic | perseverance
- name: Pharrell Williams
  aliases: [Pharrell]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, r&b, funk, hip hop]
  moods: [happy, groovy]
  sound: feathery falsetto over springy, minimal funk
  kin: [Justin Timberlake, Bruno Mars, Anderson .Paak, Daft Punk, "Tyler, The Creator", Van Hunt]
  tracks: |
    Happy | 2013 | G I R L | 4 | happy,danceable | | from Despicable Me 2
    Frontin' | 2003 | | 3 | smooth,groovy | desire | explicit; with JAY-Z
    Come Get It Bae | 2014 | G I R L | 4 | playful,groovy | desire
    Freedom | 2015 | | 4 | energetic,uplifting | freedom
- name: Mark Ronson
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [pop, funk, dance-pop]
  moods: [groovy, danceable]
  sound: horn-stacked retro grooves tailored to star guests
  kin: [Bruno Mars, Amy Winehouse, Pharrell Williams, Calvin Harris, Daft Punk, Dâm-Funk]
  tracks: |
    Uptown Funk | 2014 | Uptown Special | 5 | danceable,confident | party | with Bruno Mars; voice male
    Valerie | 2007 | Version | 4 | happy,groovy | longing | with Amy Winehouse; voice female
    Nothing Breaks Like a Heart | 2018 | Late Night Feelings | 4 | melancholic,danceable | heartbreak | with Miley Cyrus; voice female
- name: Pitbull
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, dance-pop, pop rap]
  moods: [energetic, danceable]
  sound: gruff Miami toasts over fist-pumping club beats
  kin: [Flo Rida, Black Eyed Peas, Sean Paul, David Guetta, Enrique Iglesias, Jennifer Lopez]
  tracks: |
    Give Me Everything | 2011 | Planet Pit | 5 | euphoric,danceable | party,night | with Ne-Yo; with Afrojack; with Nayer
    Timber | 2013 | | 5 | danceable,playful | party | with Kesha
    I Know You Want Me (Calle Ocho) | 2009 | Rebelution | 4 | danceable,confident | desire
    Fireball | 2014 | Globalization | 5 | playful,danceable | party | with John Ryan
- name: Flo Rida
  country: US
  language: en
  voice: male
  fame: 4
  genres: [hip hop, pop rap, dance-pop]
  moods: [energetic, danceable]
  sound: sing-song party rap on giant borrowed hooks
  kin: [Pitbull, Black Eyed Peas, Akon, Nelly, David Guetta, T-Pain]
  tracks: |
    Low | 2007 | Mail on Sunday | 4 | danceable,confident | dancing,party | with T-Pain
    Right Round | 2009 | R.O.O.T.S. | 4 | danceable,energetic | party | with Kesha
    Good Feeling | 2011 | Wild Ones | 5 | euphoric,uplifting | self-belief
    My House | 2015 | My House | 3 | happy,confident | party
- name: Wrabel
  country: US
  language: en
  voice: male
  fame: 2
  genres: [pop, singer-songwriter, alt-pop]
  moods: [tender, passionate]
  sound: candid piano confessions that swell into big choruses
  kin: [Lewis Capaldi, Sam Smith, Benson Boone, Lauv, OneRepublic, The Fray]
  tracks: |
    The Village | 2017 | | 2 | tender,hopeful | identity
    11 Blocks | 2016 | | 3 | bittersweet,anthemic | heartbreak,city
    Ten Feet Tall | 2014 | Sideways | 2 | romantic,uplifting | love
- name: Augustana
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, pop rock, piano rock]
  moods: [melancholic, anthemic]
  sound: homesick piano rock about leaving town
  kin: [The Fray, OneRepublic, Train, Keane, Snow Patrol, Coldplay]
  tracks: |
    Boston | 2005 | All the Stars and Boulevards | 2 | melancholic,hopeful | travel,city
    Sweet and Low | 2008 | Can't Love, Can't Hurt | 3 | warm,anthemic | love
    Stars and Boulevards | 2005 | All the Stars and Boulevards | 3 | bittersweet,passionate | longing
- name: Civil Twilight
  country: ZA
  language: en
  voice: male
  fame: 1
  genres: [rock, alternative rock, pop rock]
  moods: [atmospheric, anthemic]
  sound: brooding, echo-laden anthems with a yearning tenor
  kin: [Coldplay, Muse, Imagine Dragons, U2, Bastille, Snow Patrol]
  tracks: |
    Letters from the Sky | 2009 | Civil Twilight | 3 | epic,melancholic | longing
    Human | 2009 | Civil Twilight | 1 | tender,melancholic
    Fire Escape | 2012 | Holy Weather | 4 | energetic,tense
- name: MNEK
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [pop, dance-pop, contemporary r&b]
  moods: [danceable, confident]
  sound: elastic gospel runs over bright club pop
  kin: [Sam Smith, Zara Larsson, Little Mix, Clean Bandit, Troye Sivan, Justin Bieber]
  tracks: |
    Tongue | 2018 | Language | 4 | danceable,playful | love
    Colour | 2018 | Language | 4 | happy,sunny | love | with Hailee Steinfeld; voice mixed
    Wrote a Song About You | 2014 | Small Talk | 3 | bittersweet,smooth | heartbreak
- name: Meghan Trainor
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, pop soul]
  moods: [playful, confident]
  sound: doo-wop bounce and winking pep talks
  kin: [Charlie Puth, Lizzo, Katy Perry, Bruno Mars, Jessie J, Little Mix]
  tracks: |
    All About That Bass | 2014 | Title | 4 | playful,confident | self-belief | explicit
    Made You Look | 2022 | Takin' It Back | 4 | playful,confident | self-belief
    Like I'm Gonna Lose You | 2015 | Title | 2 | romantic,tender | love | with John Legend; voice mixed
    Me Too | 2016 | Thank You | 4 | confident,danceable | self-belief
- name: Jessie J
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, contemporary r&b]
  moods: [confident, energetic]
  sound: acrobatic belting on brash pop hooks
  kin: [Katy Perry, P!nk, Christina Aguilera, Demi Lovato, Ariana Grande, MNEK]
  tracks: |
    Price Tag | 2011 | Who You Are | 3 | sunny,happy | money | with B.o.B
    Domino | 2011 | Who You Are | 4 | euphoric,danceable | desire
    Flashlight | 2015 | | 2 | uplifting,tender | friendship | from Pitch Perfect 2
- name: Olivia Dean
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, pop soul, neo soul]
  moods: [warm, romantic]
  sound: easy, conversational soul with soft horns
  kin: [Cleo Sol, Lianne La Havas, RAYE, Corinne Bailey Rae, Amy Winehouse, Jalen Ngonda]
  tracks: |
    Dive | 2023 | Messy | 3 | warm,romantic | love
    The Hardest Part | 2020 | Messy | 2 | bittersweet,warm | heartbreak
    Man I Need | 2025 | The Art of Loving | 3 | happy,groovy | love
- name: Corinne Bailey Rae
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [soul, pop soul, neo soul]
  moods: [warm, mellow]
  sound: featherweight Sunday-morning soul
  kin: [Norah Jones, India.Arie, Lianne La Havas, Olivia Dean, Minnie Riperton, Amel Larrieux]
  tracks: |
    Put Your Records On | 2006 | Corinne Bailey Rae | 3 | sunny,uplifting | self-belief,summer
    Like a Star | 2005 | Corinne Bailey Rae | 1 | tender,romantic | love
    Trouble Sleeping | 2006 | Corinne Bailey Rae | 2 | smooth,warm | love,night
- name: Fergie
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, pop rap, dance-pop]
  moods: [confident, playful]
  sound: spelled-out boasts and big-lunged ballads
  kin: [Black Eyed Peas, Gwen Stefani, The Pussycat Dolls, Nelly Furtado, Kesha, Rihanna, Nicki Minaj, Leikeli47]
  tracks: |
    Big Girls Don't Cry | 2006 | The Dutchess | 2 | bittersweet | farewell
    Fergalicious | 2006 | The Dutchess | 4 | playful, danceable | | with will.i.am
    Glamorous | 2006 | The Dutchess | 3 | smooth, confident | money | with Ludacris; explicit
- name: Jason Derulo
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, dance-pop, contemporary r&b]
  moods: [danceable, playful]
  sound: falsetto hooks over brassy club pop
  kin: [Taio Cruz, Chris Brown, Flo Rida, Ne-Yo, Pitbull, Usher, Sean Kingston, MNEK]
  tracks: |
    Whatcha Say | 2009 | Jason Derulo | 3 | bittersweet | heartbreak
    Want to Want Me | 2015 | Everything Is 4 | 4 | danceable, happy | desire
    Talk Dirty | 2013 | Tattoos | 4 | danceable, sensual | desire | with 2 Chainz; explicit
- name: Taio Cruz
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, dance-pop, electropop]
  moods: [euphoric, danceable]
  sound: hands-in-the-air choruses with an Auto-Tuned sheen
  kin: [Jason Derulo, Flo Rida, Pitbull, Ne-Yo, Akon, LMFAO, David Guetta]
  tracks: |
    Dynamite | 2010 | Rokstarr | 4 | euphoric, danceable | party
    Break Your Heart | 2009 | Rokstarr | 4 | danceable, confident
    Hangover | 2011 | TY.O | 5 | energetic | drinking | with Flo Rida
- name: Sean Kingston
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, reggae fusion, pop rap]
  moods: [sunny, playful]
  sound: island-lilted puppy love on borrowed hooks
  kin: [Akon, Jason Derulo, Sean Paul, Shaggy, T-Pain, Taio Cruz, Chris Brown]
  tracks: |
    Beautiful Girls | 2007 | Sean Kingston | 3 | sunny, bittersweet | heartbreak
    Fire Burning | 2009 | Tomorrow | 5 | danceable | dancing
    Take You There | 2007 | Sean Kingston | 3 | sunny | travel
- name: LMFAO
  country: US
  language: en
  voice: male
  fame: 4
  genres: [electronic, electro house, pop rap]
  moods: [funny, energetic]
  sound: gleefully dumb party chants over buzzing synths
  kin: [Black Eyed Peas, Pitbull, "3OH!3", Flo Rida, Kesha, Taio Cruz, Lil Jon]
  tracks: |
    Party Rock Anthem | 2011 | Sorry for Party Rocking | 5 | danceable, energetic | party
    Sexy and I Know It | 2011 | Sorry for Party Rocking | 4 | funny, danceable
    Shots | 2009 | Party Rock | 5 | energetic | drinking | with Lil Jon; explicit
- name: "3OH!3"
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, electropop, pop rap]
  moods: [playful, energetic]
  sound: bratty shout-along electro from the Warped Tour car park
  kin: [Cobra Starship, Kesha, LMFAO, Metro Station, Gym Class Heroes, Katy Perry, All Time Low]
  tracks: |
    DONTTRUSTME | 2008 | WANT | 4 | playful, danceable | party | explicit
    STARSTRUKK | 2008 | WANT | 4 | danceable | desire | explicit
    My First Kiss | 2010 | Streets of Gold | 4 | playful | desire | with Kesha
- name: Leona Lewis
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, contemporary r&b, adult contemporary]
  moods: [passionate, romantic]
  sound: soaring, breathy ballads over pounding drums
  kin: [Jordin Sparks, Mariah Carey, Whitney Houston, Kelly Clarkson, Emeli Sandé, Adele, Alicia Keys, Wrabel]
  tracks: |
    Bleeding Love | 2007 | Spirit | 3 | passionate | love
    Better in Time | 2007 | Spirit | 2 | hopeful, bittersweet | heartbreak
    One More Sleep | 2013 | Christmas, with Love | 4 | happy | christmas
- name: Jordin Sparks
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, contemporary r&b]
  moods: [passionate, uplifting]
  sound: wholesome power ballads with an R&B pulse
  kin: [Leona Lewis, JoJo, Kelly Clarkson, Natasha Bedingfield, Chris Brown, Demi Lovato, Ne-Yo]
  tracks: |
    No Air | 2007 | Jordin Sparks | 3 | passionate | longing | with Chris Brown
    Battlefield | 2009 | Battlefield | 4 | anthemic | love
    Tattoo | 2007 | Jordin Sparks | 3 | bittersweet | heartbreak
- name: Emeli Sandé
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, soul, pop soul]
  moods: [uplifting, passionate]
  sound: gospel-sized piano ballads with a steady gaze
  kin: [Adele, Leona Lewis, Alicia Keys, Jess Glynne, Sam Smith, Jessie J, Duffy]
  tracks: |
    Next to Me | 2012 | Our Version of Events | 3 | uplifting | love
    Read All About It, Pt. III | 2012 | Our Version of Events | 2 | hopeful | self-belief
    Heaven | 2011 | Our Version of Events | 4 | passionate, epic
- name: Jess Glynne
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, pop soul]
  moods: [uplifting, danceable]
  sound: husky vibrato over piano-house pep talks
  kin: [Clean Bandit, Emeli Sandé, Zara Larsson, Jessie J, Ellie Goulding, RAYE, Rudimental]
  tracks: |
    Hold My Hand | 2015 | I Cry When I Laugh | 4 | uplifting, happy | love
    I'll Be There | 2018 | Always in Between | 3 | uplifting | friendship
    Don't Be So Hard on Yourself | 2015 | I Cry When I Laugh | 4 | uplifting | self-belief
- name: Duffy
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, blue-eyed soul, retro soul]
  moods: [bittersweet, groovy]
  sound: a sandpapery coo on sixties-styled soul
  kin: [Amy Winehouse, Adele, Dusty Springfield, Joss Stone, Corinne Bailey Rae, Emeli Sandé, Lily Allen]
  tracks: |
    Mercy | 2008 | Rockferry | 4 | groovy | desire
    Warwick Avenue | 2008 | Rockferry | 2 | sad, smooth | heartbreak
    Stepping Stone | 2008 | Rockferry | 2 | melancholic | heartbreak
- name: Colbie Caillat
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, folk pop, singer-songwriter]
  moods: [sunny, warm]
  sound: barefoot beach strumming about being smitten
  kin: [Jason Mraz, Jack Johnson, Sara Bareilles, Ingrid Michaelson, Natasha Bedingfield, Michelle Branch, Corinne Bailey Rae]
  tracks: |
    Bubbly | 2007 | Coco | 2 | warm, romantic | love
    Realize | 2007 | Coco | 2 | tender | longing
    Fallin' for You | 2009 | Breakthrough | 3 | sunny, happy | love
- name: Michelle Branch
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, singer-songwriter]
  moods: [bittersweet, uplifting]
  sound: big strummed choruses of teenage yearning
  kin: [Vanessa Carlton, Avril Lavigne, Sheryl Crow, Natalie Imbruglia, Kelly Clarkson, Alanis Morissette, Lifehouse]
  tracks: |
    Everywhere | 2001 | The Spirit Room | 4 | uplifting | love
    All You Wanted | 2001 | The Spirit Room | 3 | bittersweet | longing
    Are You Happy Now? | 2003 | Hotel Paper | 4 | angry | heartbreak
- name: Vanessa Carlton
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, piano rock, singer-songwriter]
  moods: [bittersweet, nostalgic]
  sound: cascading piano riffs and coming-of-age stories
  kin: [Michelle Branch, Sara Bareilles, Tori Amos, Regina Spektor, Ingrid Michaelson, The Fray, Natalie Imbruglia]
  tracks: |
    A Thousand Miles | 2002 | Be Not Nobody | 4 | uplifting, bittersweet | longing
    White Houses | 2004 | Harmonium | 3 | nostalgic | growing up
    Ordinary Day | 2002 | Be Not Nobody | 3 | hopeful
- name: Ingrid Michaelson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, indie pop, folk pop]
  moods: [warm, playful]
  sound: ukulele-sized love songs with handclap choruses
  kin: [Sara Bareilles, Regina Spektor, Colbie Caillat, Christina Perri, Feist, Jason Mraz, Kate Nash]
  tracks: |
    The Way I Am | 2006 | Girls and Boys | 2 | warm, tender | love
    You and I | 2008 | Be OK | 2 | playful, romantic | love
    Girls Chase Boys | 2014 | Lights Out | 3 | playful | heartbreak
- name: Christina Perri
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, singer-songwriter, adult contemporary]
  moods: [tender, romantic]
  sound: bruised piano ballads and first-dance waltzes
  kin: [Sara Bareilles, Birdy, Ingrid Michaelson, Adele, Colbie Caillat, Vanessa Carlton, The Fray]
  tracks: |
    A Thousand Years | 2011 | | 2 | romantic, tender | love, wedding | from Twilight
    Jar of Hearts | 2010 | lovestrong. | 2 | sad | heartbreak
    Human | 2013 | Head or Heart | 2 | sad, passionate
- name: Birdy
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, indie folk, chamber pop]
  moods: [melancholic, tender]
  sound: fragile piano readings in a quavering young voice
  kin: [Christina Perri, London Grammar, Tom Odell, Daughter, AURORA, Adele, Florence + The Machine]
  tracks: |
    Skinny Love | 2011 | Birdy | 1 | sad, sparse | heartbreak
    People Help the People | 2011 | Birdy | 2 | melancholic, hopeful
    Wings | 2013 | Fire Within | 3 | anthemic, bittersweet | longing
- name: Tom Odell
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, singer-songwriter, piano rock]
  moods: [sad, passionate]
  sound: hammered piano and a voice about to crack
  kin: [Lewis Capaldi, Birdy, Hozier, Passenger, Keane, James Arthur, Damien Rice, Wrabel, Civil Twilight]
  tracks: |
    Another Love | 2012 | Long Way Down | 3 | sad, passionate | heartbreak | explicit
    Heal | 2013 | Long Way Down | 1 | tender, sad
    Black Friday | 2023 | Black Friday | 2 | melancholic | love
- name: Passenger
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [folk, folk pop, singer-songwriter]
  moods: [bittersweet, reflective]
  sound: a busker's reedy parables over fingerpicked guitar
  kin: [Ed Sheeran, James Blunt, Vance Joy, Damien Rice, Ben Howard, David Gray, The Lumineers, Anaïs Mitchell]
  tracks: |
    Let Her Go | 2012 | All the Little Lights | 2 | bittersweet | heartbreak
    Holes | 2012 | All the Little Lights | 3 | hopeful | perseverance | explicit
    Heart's on Fire | 2014 | Whispers | 2 | tender | love
- name: James Arthur
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [pop, pop soul, singer-songwriter]
  moods: [passionate, romantic]
  sound: gravelly vows and confessions over acoustic guitar
  kin: [Lewis Capaldi, Ed Sheeran, Sam Smith, Tom Odell, The Script, Teddy Swims, Benson Boone]
  tracks: |
    Say You Won't Let Go | 2016 | Back from the Edge | 2 | romantic, tender | love
    Impossible | 2012 | James Arthur | 3 | passionate, sad | heartbreak
    Train Wreck | 2016 | Back from the Edge | 2 | sad, passionate | mental health
- name: Kate Nash
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, indie pop, anti-folk]
  moods: [quirky, playful]
  sound: chatty London bickering over plonking piano
  kin: [Lily Allen, Regina Spektor, MARINA, Ingrid Michaelson, KT Tunstall, The Ting Tings, Florence + The Machine]
  tracks: |
    Foundations | 2007 | Made of Bricks | 4 | bittersweet, playful | heartbreak | explicit
    Merry Happy | 2007 | Made of Bricks | 3 | playful | heartbreak
    Nicest Thing | 2007 | Made of Bricks | 1 | sad, tender | longing
- name: Gavin DeGraw
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock, blue-eyed soul]
  moods: [passionate, uplifting]
  sound: soulful bar-room piano rock with a grainy belt
  kin: [The Fray, Train, John Mayer, Maroon 5, The Script, Matchbox Twenty, Jason Mraz]
  tracks: |
    I Don't Want to Be | 2003 | Chariot | 4 | confident | identity | from One Tree Hill
    Chariot | 2003 | Chariot | 3 | uplifting | home
    Not Over You | 2011 | Sweeter | 3 | bittersweet | heartbreak
- name: t.A.T.u.
  country: RU
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, europop]
  moods: [passionate, tense]
  sound: shrill, desperate harmonies over stormy synth rock
  kin: [The Veronicas, Evanescence, Avril Lavigne, Cascada, Garbage, Mylène Farmer, Britney Spears]
  tracks: |
    All the Things She Said | 2002 | 200 km/h in the Wrong Lane | 4 | passionate, tense | desire, identity
    Not Gonna Get Us | 2002 | 200 km/h in the Wrong Lane | 5 | energetic, rebellious | freedom
    All About Us | 2005 | Dangerous and Moving | 4 | dark, anthemic | love
