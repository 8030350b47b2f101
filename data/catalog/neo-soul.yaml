- name: D'Angelo
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, neo soul, soul, funk]
  moods: [sensual, groovy, smooth]
  sound: smeared falsetto choirs dragging deliciously behind the beat
  kin: [Erykah Badu, Maxwell, Bilal, Raphael Saadiq, Marvin Gaye, Sly & The Family Stone, Dwele, Prince]
  tracks: |
    Untitled (How Does It Feel) | 2000 | Voodoo | 2 | sensual, passionate | desire
    Brown Sugar | 1995 | Brown Sugar | 3 | smooth, groovy | desire | explicit
    Lady | 1995 | Brown Sugar | 3 | romantic, groovy | love
    Really Love | 2014 | Black Messiah | 2 | romantic, lush | love
    Spanish Joint | 2000 | Voodoo | 4 | groovy, sunny | freedom
    The Charade | 2014 | Black Messiah | 3 | psychedelic, bittersweet | protest
    Send It On | 2000 | Voodoo | 2 | warm,smooth | love
    Africa | 2000 | Voodoo | 1 | tender, spiritual | family, identity | deep
- name: Erykah Badu
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, neo soul, soul]
  moods: [mellow, groovy, spiritual]
  sound: wry, reedy jazz phrasing curling like incense over rimshots
  kin: [D'Angelo, Jill Scott, Ms. Lauryn Hill, Georgia Anne Muldrow, Bilal, Ari Lennox, Hiatus Kaiyote, The Roots]
  tracks: |
    On & On | 1996 | Baduizm | 2 | mellow, groovy | faith
    Didn't Cha Know | 2000 | Mama's Gun | 2 | hypnotic, mellow | identity
    Bag Lady | 2000 | Mama's Gun | 2 | warm, groovy | self-belief
    Window Seat | 2010 | New Amerykah Part Two: Return of the Ankh | 2 | smooth, reflective | freedom, longing
    Tyrone | 1997 | Live | 2 | funny, confident | heartbreak | explicit
    Next Lifetime | 1997 | Baduizm | 2 | smooth,bittersweet | longing
    Orange Moon | 2000 | Mama's Gun | 1 | dreamy, romantic | love | deep
    Penitentiary Philosophy | 2000 | Mama's Gun | 4 | passionate, psychedelic | protest | deep
- name: Ms. Lauryn Hill
  aliases: [Lauryn Hill]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, neo soul, hip hop, conscious hip hop]
  moods: [passionate, warm, reflective]
  sound: a grainy alto that raps scripture and sings heartbreak equally hard
  kin: [Fugees, Erykah Badu, Mary J. Blige, D'Angelo, Jill Scott, India.Arie, Rapsody, Amy Winehouse]
  tracks: |
    Doo Wop (That Thing) | 1998 | The Miseducation of Lauryn Hill | 4 | groovy, confident | self-belief | explicit
    Ex-Factor | 1998 | The Miseducation of Lauryn Hill | 2 | sad, passionate | heartbreak
    Can't Take My Eyes Off of You | 1998 | The Miseducation of Lauryn Hill | 3 | romantic, warm | love
    Everything Is Everything | 1998 | The Miseducation of Lauryn Hill | 3 | hopeful, groovy | perseverance
    To Zion | 1998 | The Miseducation of Lauryn Hill | 3 | spiritual, passionate | children | with Carlos Santana
    I Gotta Find Peace of Mind | 2002 | MTV Unplugged No. 2.0 | 1 | raw, spiritual | faith | deep
- name: Maxwell
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, neo soul, quiet storm]
  moods: [sensual, smooth, romantic]
  sound: a courtly falsetto floating over satin bass and horns
  kin: [D'Angelo, Sade, Marvin Gaye, Leon Ware, Musiq Soulchild, Raphael Saadiq, Miguel]
  tracks: |
    Ascension (Don't Ever Wonder) | 1996 | Maxwell's Urban Hang Suite | 3 | smooth, groovy | love
    Pretty Wings | 2009 | BLACKsummers'night | 2 | bittersweet, tender | farewell
    This Woman's Work | 1997 | MTV Unplugged | 1 | ethereal, sad | love
    Sumthin' Sumthin' | 1996 | Maxwell's Urban Hang Suite | 3 | groovy, sensual | desire
- name: Jill Scott
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, neo soul, soul]
  moods: [warm, sensual, groovy]
  sound: a Philadelphia poet savouring everyday love in a sunlit soprano
  kin: [Erykah Badu, India.Arie, Musiq Soulchild, Ari Lennox, Jazmine Sullivan, Bilal, Amel Larrieux]
  tracks: |
    A Long Walk | 2000 | Who Is Jill Scott? Words and Sounds Vol. 1 | 2 | mellow, romantic | love
    Golden | 2004 | Beautifully Human: Words and Sounds Vol. 2 | 4 | uplifting, groovy | freedom
    He Loves Me (Lyzel in E Flat) | 2000 | Who Is Jill Scott? Words and Sounds Vol. 1 | 2 | passionate, romantic | love
- name: Musiq Soulchild
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, neo soul, contemporary r&b]
  moods: [warm, romantic, smooth]
  sound: boy-next-door conversation sung over soft Philadelphia head-nod beats
  kin: [Dwele, Jill Scott, Bilal, D'Angelo, Maxwell, India.Arie, John Legend]
  tracks: |
    Just Friends (Sunny) | 2000 | Aijuswanaseing | 3 | sunny, groovy | friendship
    Love | 2000 | Aijuswanaseing | 2 | passionate, tender | love
    Halfcrazy | 2002 | Juslisen | 2 | bittersweet, smooth | longing, friendship
- name: India.Arie
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, neo soul, soul]
  moods: [warm, uplifting, tender]
  sound: affirmations in a cocoa-rich alto over acoustic guitar
  kin: [Jill Scott, Ms. Lauryn Hill, Erykah Badu, Musiq Soulchild, Lianne La Havas, Amel Larrieux, Cleo Sol]
  tracks: |
    Video | 2001 | Acoustic Soul | 3 | uplifting, sunny | self-belief
    Brown Skin | 2001 | Acoustic Soul | 2 | sensual, warm | love
    Ready for Love | 2001 | Acoustic Soul | 1 | tender, sparse | longing
- name: Bilal
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, neo soul, psychedelic soul]
  moods: [passionate, psychedelic, sensual]
  sound: a jazz-trained shape-shifter swooping from purr to shriek
  kin: [D'Angelo, Erykah Badu, Van Hunt, Georgia Anne Muldrow, Dwele, Musiq Soulchild, Meshell Ndegeocello]
  tracks: |
    Soul Sista | 2000 | 1st Born Second | 2 | sensual, passionate | love
    Sometimes | 2001 | 1st Born Second | 2 | reflective, passionate | identity | explicit
    Back to Love | 2013 | A Love Surreal | 3 | groovy, smooth | love
- name: Raphael Saadiq
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, neo soul, retro soul]
  moods: [groovy, warm, smooth]
  sound: a boyish tenor and melodic bass steeped in vintage Detroit
  kin: [Tony! Toni! Toné!, D'Angelo, Maxwell, Van Hunt, Leon Bridges, Anderson .Paak, The Temptations]
  tracks: |
    Be Here | 2002 | Instant Vintage | 3 | groovy, sensual | longing | with D'Angelo
    Still Ray | 2002 | Instant Vintage | 3 | warm, romantic | love
    Love That Girl | 2008 | The Way I See It | 3 | happy, groovy | love
    Good Man | 2011 | Stone Rollin' | 3 | cinematic, bittersweet | heartbreak
- name: Meshell Ndegeocello
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, neo soul, funk, jazz]
  moods: [sensual, reflective, groovy]
  sound: low murmured truths over a master bassist's deep pocket
  kin: [Erykah Badu, D'Angelo, Bilal, Georgia Anne Muldrow, Van Hunt, Moses Sumney, Sade]
  tracks: |
    If That's Your Boyfriend (He Wasn't Last Night) | 1993 | Plantation Lullabies | 4 | groovy, confident | desire
    Outside Your Door | 1993 | Plantation Lullabies | 2 | sensual, nocturnal | longing
    Fool of Me | 1999 | Bitter | 1 | sad, sparse | heartbreak | from Love & Basketball
- name: Dwele
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, neo soul, soul]
  moods: [mellow, smooth, romantic]
  sound: soft-focus Detroit harmonies over Rhodes and loping drums
  kin: [Slum Village, Musiq Soulchild, D'Angelo, Bilal, The Foreign Exchange, Goapele, Maxwell]
  tracks: |
    Find a Way | 2003 | Subject | 3 | smooth, groovy | love
    I Think I Love U | 2005 | Some Kinda... | 2 | romantic, mellow | love
    Weekend Love | 2005 | Some Kinda... | 3 | sunny, smooth | love
- name: Amel Larrieux
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, neo soul, soul]
  moods: [tender, dreamy, warm]
  sound: birdlike jazz improvising over gentle, handmade grooves
  kin: [Groove Theory, Goapele, Sade, Jill Scott, India.Arie, Cleo Sol, Minnie Riperton]
  tracks: |
    For Real | 2004 | Bravebird | 2 | romantic, dreamy | love
    Get Up | 1999 | Infinite Possibilities | 3 | uplifting, groovy | perseverance
    Make Me Whole | 2000 | Infinite Possibilities | 1 | tender, romantic | love, wedding
- name: Georgia Anne Muldrow
  country: US
  language: en
  voice: female
  fame: 2
  genres: [neo soul, psychedelic soul, hip hop]
  moods: [psychedelic, spiritual, groovy]
  sound: free-roaming ancestral chants over her own lopsided funk beats
  kin: [Erykah Badu, Bilal, KeiyaA, Pink Siifu, Meshell Ndegeocello, Hiatus Kaiyote, J Dilla]
  tracks: |
    Overload | 2018 | Overload | 2 | romantic, smooth | love
    Roses | 2009 | Umsindo | 3 | warm, uplifting | self-belief
    Seeds | 2012 | Seeds | 3 | psychedelic, passionate | nature, protest
- name: Hiatus Kaiyote
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [neo soul, jazz-funk, alternative r&b]
  moods: [complex, groovy, psychedelic]
  sound: fluttering vocal runs through trapdoor time changes and jewelled chords
  kin: [Erykah Badu, Moonchild, Jordan Rakei, The Internet, Georgia Anne Muldrow, Lianne La Havas, Thundercat]
  tracks: |
    Nakamarra | 2012 | Tawk Tomahawk | 2 | warm, groovy | friendship
    Red Room | 2021 | Mood Valiant | 2 | nocturnal, mellow | home
    Get Sun | 2021 | Mood Valiant | 4 | lush, sunny | | with Arthur Verocai
    Breathing Underwater | 2015 | Choose Your Weapon | 3 | complex, dreamy | love
- name: Moonchild
  country: US
  language: en
  voice: female
  fame: 2
  genres: [neo soul, r&b, jazz]
  moods: [mellow, dreamy, warm]
  sound: whispered melodies amid pillowy woodwinds and electric piano
  kin: [Hiatus Kaiyote, Cleo Sol, Jordan Rakei, Amel Larrieux, The Internet, Erykah Badu, The Foreign Exchange]
  tracks: |
    Cure | 2017 | Voyager | 2 | mellow, romantic | love
    The List | 2017 | Voyager | 2 | smooth, groovy | love
    The Truth | 2014 | Please Rewind | 2 | dreamy, mellow | love
- name: Cleo Sol
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [soul, neo soul, r&b]
  moods: [tender, warm, spiritual]
  sound: feather-soft reassurance over unhurried seventies piano and bass
  kin: [SAULT, Lianne La Havas, Sade, Minnie Riperton, Erykah Badu, Little Simz, Michael Kiwanuka]
  tracks: |
    Know That You Are Loved | 2021 | Mother | 1 | tender, meditative | love, self-belief
    Why Don't You | 2020 | Rose in the Dark | 2 | mellow, bittersweet | love
    When I'm in Your Arms | 2020 | Rose in the Dark | 2 | romantic, smooth | love
    Sunshine | 2021 | Mother | 2 | warm, hopeful | faith
- name: SAULT
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [soul, neo soul, funk, psychedelic soul]
  moods: [groovy, spiritual, rebellious]
  sound: anonymous protest hymns over dry drums and post-punk bass
  kin: [Cleo Sol, Michael Kiwanuka, Little Simz, Cymande, Solange, Curtis Mayfield]
  beyond: [Jungle]
  tracks: |
    Wildfires | 2020 | Untitled (Black Is) | 2 | smooth, bittersweet | protest
    Free | 2020 | Untitled (Rise) | 3 | groovy, uplifting | freedom, faith
    Up All Night | 2019 | 5 | 4 | groovy, raw | night
    Masterpiece | 2019 | 5 | 2 | romantic, dreamy | love
- name: Lianne La Havas
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [soul, neo soul, folk]
  moods: [warm, tender, bittersweet]
  sound: intricate fingerpicked guitar beneath a glowing, quivering voice
  kin: [Cleo Sol, Jordan Rakei, Michael Kiwanuka, India.Arie, Hiatus Kaiyote, Jorja Smith, Corinne Bailey Rae]
  tracks: |
    Bittersweet | 2020 | Lianne La Havas | 2 | bittersweet, passionate | heartbreak
    Green & Gold | 2015 | Blood | 3 | warm, groovy | identity, growing up
    Paper Thin | 2020 | Lianne La Havas | 1 | tender, sparse | love
    Lost & Found | 2011 | Is Your Love Big Enough? | 1 | sad, tender | heartbreak
- name: Anderson .Paak
  country: US
  language: en
  voice: male
  fame: 4
  genres: [r&b, neo soul, hip hop, funk]
  moods: [groovy, sunny, playful]
  sound: a grinning rasp sung and rapped from behind the drum kit
  kin: [Silk Sonic, Mac Miller, The Internet, Smino, D'Angelo, Raphael Saadiq, Childish Gambino, Thundercat, Bilal, Van Hunt]
  tracks: |
    Come Down | 2016 | Malibu | 4 | groovy, confident | party | explicit
    Am I Wrong | 2016 | Malibu | 4 | danceable, smooth | dancing | explicit; with ScHoolboy Q
    Make It Better | 2019 | Ventura | 2 | romantic, warm | love | with Smokey Robinson
    Tints | 2018 | Oxnard | 4 | sunny, groovy | road | explicit; with Kendrick Lamar
    The Bird | 2016 | Malibu | 2 | mellow, nostalgic | family, growing up | explicit
    Heart Don't Stand a Chance | 2016 | Malibu | 2 | smooth,sensual | desire | explicit
    Bubblin | 2018 | | 5 | energetic,confident | money | explicit
    Celebrate | 2016 | Malibu | 3 | warm,hopeful | growing up | deep; explicit
- name: The Internet
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, neo soul, alternative r&b, funk]
  moods: [smooth, mellow, sensual]
  sound: Syd's hushed flirtation over a loose, bass-led band
  kin: [Steve Lacy, Anderson .Paak, Ravyn Lenae, Hiatus Kaiyote, Frank Ocean, Erykah Badu, Kali Uchis]
  tracks: |
    Girl | 2015 | Ego Death | 2 | sensual, dreamy | desire | with KAYTRANADA
    Special Affair | 2015 | Ego Death | 2 | nocturnal, sensual | desire | explicit
    Come Over | 2018 | Hive Mind | 3 | smooth, groovy | desire
    Dontcha | 2013 | Feel Good | 3 | groovy, smooth | desire
- name: Ari Lennox
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, neo soul, contemporary r&b]
  moods: [sensual, warm, playful]
  sound: brassy, funny confessions about dating and rent over buttery loops
  kin: [Erykah Badu, Jill Scott, Summer Walker, Jazmine Sullivan, SZA, Yaya Bey, Victoria Monét]
  tracks: |
    Shea Butter Baby | 2018 | Shea Butter Baby | 2 | sensual, smooth | desire | explicit; with J. Cole
    Pressure | 2021 | age/sex/location | 3 | playful, groovy | desire | explicit
    New Apartment | 2019 | Shea Butter Baby | 2 | warm, playful | home, freedom | explicit
- name: Omar
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [soul, neo soul, acid jazz]
  moods: [warm, groovy, smooth]
  sound: nutty London harmonies over squelchy synth bass and Latin lilt
  kin: [Loose Ends, Stevie Wonder, Leon Ware, Jamiroquai, Dwele, D'Angelo, Jordan Rakei]
  tracks: |
    There's Nothing Like This | 1990 | There's Nothing Like This | 2 | warm, romantic | love
    The Man | 2013 | The Man | 3 | groovy, warm | love
    It's So... | 2006 | Sing (If You Want It) | 4 | danceable, sunny
- name: Goapele
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, neo soul, soul]
  moods: [dreamy, smooth, hopeful]
  sound: clear, yearning Oakland vocals over slow, humming keys
  kin: [Amel Larrieux, Teedra Moses, Dwele, Jill Scott, Sade, Erykah Badu, India.Arie]
  tracks: |
    Closer | 2001 | Closer | 2 | dreamy, hopeful | perseverance
    Play | 2011 | Break of Dawn | 2 | sensual, nocturnal | desire
    First Love | 2005 | Change It All | 3 | warm, romantic | love
- name: Van Hunt
  country: US
  language: en
  voice: male
  fame: 1
  genres: [r&b, neo soul, funk, psychedelic soul]
  moods: [groovy, bittersweet, sensual]
  sound: literate, self-lacerating funk with a dandy's falsetto and rock guitar
  kin: [Bilal, Raphael Saadiq, D'Angelo, Sly & The Family Stone, Curtis Mayfield, Meshell Ndegeocello, Prince]
  tracks: |
    Dust | 2004 | Van Hunt | 3 | groovy, bittersweet | mental health
    Seconds of Pleasure | 2004 | Van Hunt | 2 | sensual, nocturnal | desire
    Down Here in Hell (With You) | 2004 | Van Hunt | 3 | smooth, bittersweet | love
- name: The Foreign Exchange
  country: US
  language: en
  voice: male
  fame: 2
  genres: [r&b, neo soul, hip hop]
  moods: [warm, mellow, romantic]
  sound: grown-up relationship songs over a Dutch producer's glowing chords
  kin: [Little Brother, Dwele, Slum Village, Moonchild, Musiq Soulchild, Omar, Goapele]
  tracks: |
    Daykeeper | 2008 | Leave It All Behind | 2 | dreamy, romantic | love | with Muhsinah
    Take Off the Blues | 2008 | Leave It All Behind | 3 | smooth, warm | love | with Darien Brockington
    Come Around | 2004 | Connected | 2 | mellow, smooth | love | with Darien Brockington
- name: Yaya Bey
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, neo soul, alternative r&b]
  moods: [mellow, warm, reflective]
  sound: tart, smoky Brooklyn vignettes drifting between jazz and reggae
  kin: [KeiyaA, Ari Lennox, Erykah Badu, Jamila Woods, Noname, Cleo Sol, Live]
  tracks: |
    keisha | 2022 | Remember Your North Star | 2 | smooth, confident | heartbreak | explicit
    alright | 2022 | Remember Your North Star | 2 | mellow, hopeful | perseverance
    meet me in brooklyn | 2022 | Remember Your North Star | 3 | sunny, playful | desire | genre reggae
- name: Jamila Woods
  country: US
  language: en
  voice: female
  fame: 2
  genres: [r&b, neo soul, alternative r&b]
  moods: [warm, reflective, uplifting]
  sound: a Chicago poet's clear-voiced tributes built on clapping games
  kin: [Noname, Solange, Yaya Bey, Ravyn Lenae, Erykah Badu, Saba, Chance the Rapper]
  tracks: |
    LSD | 2016 | HEAVN | 3 | warm, dreamy | city, home | explicit; with Chance the Rapper
    ZORA | 2019 | LEGACY! LEGACY! | 3 | confident, lush | identity
    Tiny Garden | 2023 | Water Made Us | 3 | hopeful, warm | love | with duendita
    Holy | 2016 | HEAVN | 2 | uplifting, spiritual | self-belief
- name: Jordan Rakei
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [soul, neo soul, alternative r&b]
  moods: [mellow, reflective, groovy]
  sound: anxious, soft-grained vocals over intricate jazz and dub rhythms
  kin: [Hiatus Kaiyote, Loyle Carner, Lianne La Havas, Nick Hakim, Sampha, Moonchild, Tom Misch]
  tracks: |
    Mind's Eye | 2019 | Origin | 3 | groovy, dreamy | technology
    Eye to Eye | 2017 | Wallflower | 2 | atmospheric, reflective
    Wildfire | 2019 | Origin | 3 | smooth, warm
- name: Thundercat
  country: US
  language: en
  voice: male
  fame: 3
  genres: [funk, neo soul, jazz fusion]
  moods: [groovy, quirky, dreamy]
  instruments: [bass]
  sound: six-string bass flurries under falsetto jokes about cats and death
  kin: [Hiatus Kaiyote, Anderson .Paak, Steve Lacy, The Internet, Bootsy Collins, Mac Miller, Flying Lotus]
  tracks: |
    Them Changes | 2015 | The Beyond / Where the Giants Roam | 3 | groovy, bittersweet | heartbreak
    Funny Thing | 2020 | It Is What It Is | 4 | groovy, playful | party
    Dragonball Durag | 2020 | It Is What It Is | 3 | funny, smooth | desire | explicit
    Show You the Way | 2017 | Drunk | 2 | smooth, warm | love | with Michael McDonald; with Kenny Loggins
- name: Macy Gray
  country: US
  language: en
  voice: female
  fame: 4
  genres: [r&b, neo soul, pop soul]
  moods: [warm, quirky]
  sound: a scratchy, cartoonish rasp over loose retro soul
  kin: [Erykah Badu, Ms. Lauryn Hill, Jill Scott, India.Arie, Joss Stone, Corinne Bailey Rae, Amy Winehouse, Van Hunt]
  tracks: |
    I Try | 1999 | On How Life Is | 3 | bittersweet | longing
    Still | 1999 | On How Life Is | 2 | sad | heartbreak
    Sweet Baby | 2001 | The Id | 2 | warm | love | with Erykah Badu
- name: Angie Stone
  country: US
  language: en
  voice: female
  fame: 3
  genres: [r&b, neo soul]
  moods: [warm, smooth]
  sound: earthy, lived-in singing over seventies soul loops
  kin: [Jill Scott, D'Angelo, India.Arie, Anthony Hamilton, Erykah Badu, Mary J. Blige, Musiq Soulchild]
  tracks: |
    Wish I Didn't Miss You | 2001 | Mahogany Soul | 3 | groovy, bittersweet | heartbreak
    No More Rain (In This Cloud) | 1999 | Black Diamond | 2 | hopeful | heartbreak
    Brotha | 2001 | Mahogany Soul | 3 | warm | identity
- name: Anthony Hamilton
  country: US
  language: en
  voice: male
  fame: 3
  genres: [r&b, neo soul, southern soul]
  moods: [warm, passionate]
  sound: cornbread-and-church grit on patient ballads
  kin: [Angie Stone, D'Angelo, Bill Withers, Musiq Soulchild, Maxwell, Al Green, John Legend]
  tracks: |
    Charlene | 2003 | Comin' from Where I'm From | 2 | sad | heartbreak
    Best of Me | 2011 | Back to Love | 3 | warm | love
    Comin' from Where I'm From | 2003 | Comin' from Where I'm From | 2 | reflective | home
