- name: Amy Winehouse
  country: GB
  language: en
  voice: female
  fame: 5
  genres: [soul, retro soul, r&b, jazz]
  moods: [bittersweet, passionate, raw]
  sound: caustic Camden heartbreak in a jazz slur over girl-group drums
  kin: [Sharon Jones & The Dap-Kings, Etta James, Ms. Lauryn Hill, Jorja Smith, Erykah Badu, Lady Wray, Adele, Dinah Washington]
  tracks: |
    Back to Black | 2006 | Back to Black | 3 | dark, sad | heartbreak | explicit
    Rehab | 2006 | Back to Black | 4 | rebellious, groovy | addiction, drinking
    You Know I'm No Good | 2006 | Back to Black | 3 | groovy, bittersweet | desire
    Tears Dry on Their Own | 2006 | Back to Black | 4 | bittersweet, uplifting | heartbreak | explicit
    Love Is a Losing Game | 2006 | Back to Black | 1 | sad, tender | heartbreak
    Stronger Than Me | 2003 | Frank | 3 | groovy, confident | love
    Wake Up Alone | 2006 | Back to Black | 2 | lonely, nocturnal | loneliness | deep
    Take the Box | 2003 | Frank | 2 | sad, smooth | heartbreak | explicit; deep
- name: Sharon Jones & The Dap-Kings
  country: US
  language: en
  voice: female
  fame: 3
  genres: [soul, retro soul, funk, deep funk]
  moods: [groovy, passionate, confident]
  sound: a fireball shouter fronting Brooklyn's tightest analogue horn band
  kin: [Charles Bradley, Lee Fields & The Expressions, Lyn Collins, Naomi Shelton & The Gospel Queens, Amy Winehouse, Lady Wray, Menahan Street Band]
  tracks: |
    100 Days, 100 Nights | 2007 | 100 Days, 100 Nights | 3 | passionate, groovy | love
    How Long Do I Have to Wait for You? | 2005 | Naturally | 3 | groovy, bittersweet | longing
    This Land Is Your Land | 2005 | Naturally | 3 | groovy, rebellious | protest | from Up in the Air
    Ain't No Chimneys in the Projects | 2009 | It's a Holiday Soul Party | 3 | warm, groovy | christmas, family
- name: Charles Bradley
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, retro soul, funk]
  moods: [passionate, raw, sad]
  sound: a lifetime of hardship released in one ragged scream
  kin: [Lee Fields & The Expressions, Sharon Jones & The Dap-Kings, Menahan Street Band, Otis Redding, James Brown, Lee Moses, Durand Jones & The Indications]
  tracks: |
    Changes | 2013 | Changes | 2 | sad, passionate | grief | from Big Mouth
    The World (Is Going Up in Flames) | 2007 | No Time for Dreaming | 3 | passionate, raw | protest
    Ain't It a Sin | 2016 | Changes | 4 | raw, groovy | perseverance
    Victim of Love | 2013 | Victim of Love | 2 | tender, passionate | love
- name: Lee Fields & The Expressions
  aliases: [Lee Fields]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, retro soul, deep soul]
  moods: [passionate, warm, bittersweet]
  sound: weathered Carolina pleading over moody strings and crisp drums
  kin: [Charles Bradley, Sharon Jones & The Dap-Kings, Menahan Street Band, Lady Wray, Bobby Womack, O.V. Wright, Kelly Finnigan]
  tracks: |
    Honey Dove | 2009 | My World | 2 | romantic, warm | love
    Faithful Man | 2012 | Faithful Man | 3 | passionate, cinematic | desire
    Wish You Were Here | 2012 | Faithful Man | 2 | sad, passionate | grief
- name: Leon Bridges
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, retro soul, r&b]
  moods: [warm, romantic, mellow]
  sound: gentle Fort Worth crooning with pressed-trouser sixties manners
  kin: [Sam Cooke, Michael Kiwanuka, Black Pumas, Durand Jones & The Indications, Jalen Ngonda, Thee Sacred Souls, Khruangbin]
  tracks: |
    River | 2015 | Coming Home | 1 | spiritual, sparse | faith | from Big Little Lies
    Coming Home | 2015 | Coming Home | 2 | romantic, warm | love, home
    Beyond | 2018 | Good Thing | 2 | romantic, tender | love
    Smooth Sailin' | 2015 | Coming Home | 3 | groovy, happy | desire
    Bad Bad News | 2018 | Good Thing | 3 | groovy, confident | perseverance
- name: Michael Kiwanuka
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [soul, psychedelic soul, retro soul, folk]
  moods: [reflective, warm, cinematic]
  sound: weary, searching songs amid fuzz guitar, choirs and widescreen strings
  kin: [Bill Withers, Terry Callier, SAULT, Black Pumas, Leon Bridges, Cleo Sol, Curtis Harding]
  tracks: |
    Cold Little Heart | 2016 | Love & Hate | 2 | cinematic, melancholic | love | from Big Little Lies
    Love & Hate | 2016 | Love & Hate | 3 | epic, reflective | perseverance
    Home Again | 2012 | Home Again | 1 | warm, tender | home
    You Ain't the Problem | 2019 | KIWANUKA | 4 | groovy, uplifting | self-belief
    Solid Ground | 2019 | KIWANUKA | 1 | lonely, reflective | loneliness
- name: Durand Jones & The Indications
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, retro soul, smooth soul]
  moods: [smooth, romantic, warm]
  sound: a gritty shouter and a falsetto drummer sharing lowrider ballads
  kin: [Thee Sacred Souls, Jalen Ngonda, The Delfonics, Kelly Finnigan, Lee Fields & The Expressions, Bobby Oroza]
  beyond: [Aaron Frazer]
  tracks: |
    Is It Any Wonder? | 2016 | Durand Jones & The Indications | 1 | tender, dreamy | love
    Witchoo | 2021 | Private Space | 4 | danceable, groovy | party | genre disco
    Morning in America | 2019 | American Love Call | 2 | melancholic, reflective | protest
- name: Black Pumas
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, psychedelic soul, retro soul]
  moods: [warm, passionate, groovy]
  sound: a former busker's soaring voice over dusty, reverberant Austin guitar
  kin: [Michael Kiwanuka, Leon Bridges, Curtis Harding, Monophonics, Charles Bradley, Durand Jones & The Indications, Alabama Shakes]
  tracks: |
    Colors | 2019 | Black Pumas | 3 | uplifting, warm | nature
    Black Moon Rising | 2018 | Black Pumas | 3 | nocturnal, groovy | desire
    OCT 33 | 2019 | Black Pumas | 2 | tender, melancholic | longing
- name: Thee Sacred Souls
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, retro soul, smooth soul, latin soul]
  moods: [romantic, mellow, tender]
  sound: weightless falsetto over slow-cruising San Diego Chicano soul
  kin: [Durand Jones & The Indications, Jalen Ngonda, Bobby Oroza, The Delfonics, Leon Bridges, Smokey Robinson & The Miracles]
  beyond: [Thee Sinseers]
  tracks: |
    Can I Call You Rose? | 2020 | Thee Sacred Souls | 2 | romantic, dreamy | love
    Will I See You Again? | 2020 | Thee Sacred Souls | 2 | tender, mellow | longing
    Easier Said Than Done | 2022 | Thee Sacred Souls | 2 | warm, smooth | love
- name: Silk Sonic
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, retro soul, funk, r&b]
  moods: [smooth, playful, groovy]
  sound: winking, velvet-suited seventies seduction with key changes to spare
  kin: [Anderson .Paak, Bruno Mars, The Stylistics, The Delfonics, Bootsy Collins, Durand Jones & The Indications, Victoria Monét]
  tracks: |
    Leave the Door Open | 2021 | An Evening with Silk Sonic | 2 | romantic, smooth | desire
    Smokin Out the Window | 2021 | An Evening with Silk Sonic | 3 | funny, smooth | heartbreak | explicit
    Skate | 2021 | An Evening with Silk Sonic | 4 | sunny, danceable | desire
    After Last Night | 2021 | An Evening with Silk Sonic | 2 | sensual, lush | desire | with Thundercat; with Bootsy Collins
- name: Curtis Harding
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, retro soul, psychedelic soul]
  moods: [groovy, warm, psychedelic]
  sound: gospel-raised cool roughened with garage-rock fuzz
  kin: [Black Pumas, Michael Kiwanuka, Curtis Mayfield, Monophonics, Leon Bridges, Jalen Ngonda, Lee Fields & The Expressions]
  tracks: |
    Need Your Love | 2017 | Face Your Fear | 4 | groovy, danceable | desire
    On and On | 2017 | Face Your Fear | 4 | uplifting, energetic | perseverance
    Wednesday Morning Atonement | 2017 | Face Your Fear | 2 | psychedelic, melancholic | family
- name: Jalen Ngonda
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, retro soul, r&b]
  moods: [romantic, warm, passionate]
  sound: a keening high tenor over vibraphone and tambourine backbeats
  kin: [Thee Sacred Souls, Durand Jones & The Indications, Marvin Gaye, Smokey Robinson & The Miracles, Leon Bridges, Curtis Harding, Bobby Oroza]
  tracks: |
    If You Don't Want My Love | 2023 | Come Around and Love Me | 3 | bittersweet, groovy | longing
    Come Around and Love Me | 2023 | Come Around and Love Me | 3 | romantic, smooth | longing
    Illusions | 2024 | | 3 | bittersweet, lush | love
- name: Lady Wray
  country: US
  language: en
  voice: female
  fame: 2
  genres: [soul, retro soul, r&b]
  moods: [warm, passionate, hopeful]
  sound: raspy church harmonies over thumping, sample-ready live drums
  kin: [Lee Fields & The Expressions, Sharon Jones & The Dap-Kings, Bobby Oroza, Mary J. Blige, Menahan Street Band, Cleo Sol, El Michels Affair]
  tracks: |
    Piece of Me | 2019 | Piece of Me | 2 | bittersweet, warm | love
    Come On In | 2019 | Piece of Me | 3 | passionate, groovy | love
    Guilty | 2016 | Queen Alone | 3 | passionate, groovy | family
- name: Monophonics
  country: US
  language: en
  voice: male
  fame: 2
  genres: [soul, psychedelic soul, retro soul]
  moods: [psychedelic, cinematic, passionate]
  sound: heavy Bay Area soul drenched in fuzz, organ and strings
  kin: [Kelly Finnigan, Black Pumas, Curtis Harding, Durand Jones & The Indications, Charles Bradley, The Temptations, Menahan Street Band]
  tracks: |
    It's Only Us | 2020 | It's Only Us | 2 | warm, dreamy | love
    Last One Standing | 2020 | It's Only Us | 4 | cinematic, uplifting | perseverance
    Bang Bang | 2012 | In Your Brain | 3 | psychedelic, cinematic | heartbreak
- name: Menahan Street Band
  country: US
  voice: none
  fame: 2
  genres: [soul, retro soul, funk]
  moods: [cinematic, mellow, groovy]
  instruments: [brass, organ]
  sound: sun-faded horn themes taped in a Bushwick apartment
  kin: [Charles Bradley, Booker T. & the M.G.'s, Lee Fields & The Expressions, Sharon Jones & The Dap-Kings, Monophonics, The Budos Band, El Michels Affair]
  tracks: |
    Make the Road by Walking | 2006 | Make the Road by Walking | 3 | triumphant, groovy
    The Traitor | 2008 | Make the Road by Walking | 3 | cinematic, groovy
    The Crossing | 2012 | The Crossing | 2 | cinematic, melancholic
- name: Bobby Oroza
  country: FI
  language: en
  voice: male
  fame: 2
  genres: [soul, retro soul, smooth soul]
  moods: [nocturnal, romantic, dreamy]
  sound: spectral lowrider ballads from a Helsinki basement
  kin: [Thee Sacred Souls, Durand Jones & The Indications, Lady Wray, Kelly Finnigan, Darondo, Jalen Ngonda, The Delfonics]
  tracks: |
    This Love | 2016 | This Love | 2 | nocturnal, romantic | love
    Should I Take You Home | 2018 | This Love | 2 | tender, dreamy | love
    Strange Girl | 2020 | | 2 | dreamy, smooth | desire
- name: Kelly Finnigan
  country: US
  language: en
  voice: male
  fame: 1
  genres: [soul, retro soul, deep soul]
  moods: [passionate, bittersweet, raw]
  sound: hoarse, tape-saturated heartbreak arranged like a lost 1969 single
  kin: [Monophonics, Durand Jones & The Indications, Lee Fields & The Expressions, Charles Bradley, Bobby Oroza, Thee Sacred Souls, Eddie Hinton]
  tracks: |
    I Don't Wanna Wait | 2019 | The Tales People Tell | 2 | passionate, romantic | longing
    Catch Me I'm Falling | 2019 | The Tales People Tell | 2 | tender, bittersweet | love
    Since I Don't Have You Anymore | 2019 | The Tales People Tell | 3 | bittersweet, passionate | heartbreak
- name: Mahalia Jackson
  country: US
  language: en
  voice: female
  fame: 4
  genres: [gospel, traditional gospel, spirituals]
  moods: [spiritual, passionate, hopeful]
  sound: a vast New Orleans contralto bending hymns like the blues
  kin: [Sister Rosetta Tharpe, Dorothy Love Coates, Aretha Franklin, The Staple Singers, The Soul Stirrers, The Swan Silvertones]
  beyond: [Marion Williams]
  tracks: |
    Take My Hand, Precious Lord | 1956 | Bless This House | 1 | spiritual, passionate | faith, grief
    How I Got Over | 1951 | | 3 | uplifting, spiritual | faith, perseverance
    Trouble of the World | 1959 | | 1 | sad, spiritual | death, faith | from Imitation of Life
    Move On Up a Little Higher | 1947 | | 2 | spiritual, hopeful | faith
    Go Tell It on the Mountain | 1950 | | 3 | spiritual, uplifting | christmas, faith
- name: Sister Rosetta Tharpe
  country: US
  language: en
  voice: female
  fame: 3
  genres: [gospel, traditional gospel, blues, rock and roll, gospel blues]
  moods: [spiritual, energetic, uplifting]
  instruments: [electric guitar]
  sound: swinging sanctified shouts with the guitar licks that started rock
  kin: [Mahalia Jackson, Dorothy Love Coates, The Staple Singers, The Blind Boys of Alabama, The Swan Silvertones, Ray Charles, Little Richard]
  tracks: |
    Strange Things Happening Every Day | 1944 | | 4 | groovy, spiritual | faith
    Didn't It Rain | 1947 | | 4 | energetic, uplifting | faith, rain
    This Train | 1939 | | 3 | spiritual, playful | faith
- name: The Staple Singers
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [gospel, soul, southern soul]
  moods: [uplifting, groovy, spiritual]
  sound: Mavis's earthy growl and Pops's tremolo guitar marching for freedom
  kin: [Aretha Franklin, The Impressions, Gladys Knight & The Pips, Mahalia Jackson, Naomi Shelton & The Gospel Queens, The Soul Stirrers]
  beyond: [Mavis Staples]
  tracks: |
    I'll Take You There | 1972 | Be Altitude: Respect Yourself | 3 | groovy, uplifting | faith
    Respect Yourself | 1971 | Be Altitude: Respect Yourself | 3 | groovy, confident | self-belief
    Let's Do It Again | 1975 | Let's Do It Again | 2 | sensual, mellow | desire
    Uncloudy Day | 1956 | | 1 | spiritual, sparse | faith
- name: The Soul Stirrers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [gospel, traditional gospel]
  moods: [spiritual, warm, passionate]
  sound: twin-lead quartet singing where young Sam Cooke found his yodel
  kin: [Sam Cooke, The Swan Silvertones, The Blind Boys of Alabama, The Staple Singers, Dorothy Love Coates, Mahalia Jackson]
  beyond: [The Dixie Hummingbirds]
  tracks: |
    Touch the Hem of His Garment | 1956 | | 2 | spiritual, warm | faith, storytelling
    Jesus Gave Me Water | 1951 | | 3 | spiritual, happy | faith
    Nearer to Thee | 1955 | | 3 | passionate, spiritual | faith
- name: Kirk Franklin
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [gospel, contemporary gospel, r&b]
  moods: [uplifting, spiritual, energetic]
  instruments: [choir]
  sound: a hype man's exhortations driving a choir over hip hop beats
  kin: [Mary Mary, The Clark Sisters, CeCe Winans, Andraé Crouch, The Edwin Hawkins Singers, Chance the Rapper]
  beyond: [Fred Hammond]
  tracks: |
    I Smile | 2011 | Hello Fear | 3 | happy, uplifting | faith, perseverance
    Love Theory | 2019 | Long Live Love | 4 | groovy, uplifting | faith
    Melodies from Heaven | 1996 | Whatcha Lookin' 4 | 3 | spiritual, groovy | faith
    Imagine Me | 2005 | Hero | 2 | hopeful, tender | faith, self-belief
- name: The Clark Sisters
  country: US
  language: en
  voice: female
  fame: 2
  genres: [gospel, contemporary gospel, soul]
  moods: [spiritual, uplifting, passionate]
  sound: daredevil Detroit runs and growls over Twinkie's funky organ
  kin: [Kirk Franklin, Mary Mary, Andraé Crouch, CeCe Winans, The Edwin Hawkins Singers, Aretha Franklin, Jazmine Sullivan]
  tracks: |
    You Brought the Sunshine | 1981 | You Brought the Sunshine | 4 | sunny, groovy | faith
    Is My Living in Vain | 1980 | Is My Living in Vain | 2 | passionate, spiritual | faith
    Blessed & Highly Favored | 2007 | Live: One Last Time | 3 | uplifting, spiritual | faith
- name: Andraé Crouch
  country: US
  language: en
  voice: male
  fame: 2
  genres: [gospel, contemporary gospel, soul]
  moods: [spiritual, warm, hopeful]
  sound: modern hymns dressed in warm Californian pop-soul
  kin: [The Edwin Hawkins Singers, CeCe Winans, Kirk Franklin, The Clark Sisters, Pastor T.L. Barrett, Donny Hathaway]
  beyond: [The Winans]
  tracks: |
    Soon and Very Soon | 1976 | This Is Another Day | 3 | uplifting, happy | faith
    Through It All | | | 2 | hopeful, spiritual | faith, perseverance
    My Tribute (To God Be the Glory) | 1972 | | 2 | spiritual, epic | faith
- name: The Edwin Hawkins Singers
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [gospel, contemporary gospel, soul]
  moods: [uplifting, spiritual, euphoric]
  instruments: [choir, piano]
  sound: a massed Oakland youth choir swaying over Latin-tinged piano
  kin: [Andraé Crouch, Pastor T.L. Barrett, The Staple Singers, The Clark Sisters, Kirk Franklin, Aretha Franklin, Mahalia Jackson]
  tracks: |
    Oh Happy Day | 1968 | Let Us Go into the House of the Lord | 3 | uplifting, euphoric | faith
    To My Father's House | 1968 | Let Us Go into the House of the Lord | 4 | energetic, spiritual | faith
    I Heard the Voice of Jesus | 1968 | Let Us Go into the House of the Lord | 2 | spiritual, passionate | faith
- name: The Blind Boys of Alabama
  country: US
  language: en
  voice: male
  fame: 3
  genres: [gospel, traditional gospel, blues]
  moods: [spiritual, raw, uplifting]
  sound: weathered jubilee harmonies meeting slide guitar and secular songbooks
  kin: [The Soul Stirrers, The Swan Silvertones, The Staple Singers, Naomi Shelton & The Gospel Queens, Solomon Burke, Sister Rosetta Tharpe, Ben Harper]
  tracks: |
    Way Down in the Hole | 2001 | Spirit of the Century | 3 | groovy, dark | faith | from The Wire
    Amazing Grace | 2001 | Spirit of the Century | 2 | spiritual, melancholic | faith
    Run On for a Long Time | 2001 | Spirit of the Century | 3 | groovy, spiritual | faith
- name: CeCe Winans
  country: US
  language: en
  voice: female
  fame: 3
  genres: [gospel, contemporary gospel, r&b]
  moods: [spiritual, tender, uplifting]
  sound: a serene, polished mezzo building ballads into worship
  kin: [Andraé Crouch, Kirk Franklin, Mary Mary, The Clark Sisters, Whitney Houston, Anita Baker, Yolanda Adams]
  tracks: |
    Goodness of God | 2021 | Believe for It | 2 | spiritual, uplifting | faith
    Believe for It | 2021 | Believe for It | 3 | hopeful, anthemic | faith
    Alabaster Box | 1999 | Alabaster Box | 1 | tender, spiritual | faith, storytelling
- name: Mary Mary
  country: US
  language: en
  voice: female
  fame: 3
  genres: [gospel, contemporary gospel, contemporary r&b]
  moods: [uplifting, danceable, spiritual]
  sound: two sisters' praise songs built to bump on the radio
  kin: [Kirk Franklin, The Clark Sisters, CeCe Winans, Destiny's Child, Mary J. Blige, Andraé Crouch, Yolanda Adams]
  tracks: |
    Shackles (Praise You) | 2000 | Thankful | 4 | uplifting, danceable | faith, freedom
    Can't Give Up Now | 2000 | Thankful | 2 | hopeful, spiritual | perseverance, faith
    God in Me | 2008 | The Sound | 4 | confident, groovy | faith | with Kierra Sheard
- name: Pastor T.L. Barrett
  aliases: [Pastor T.L. Barrett and the Youth for Christ Choir]
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [gospel, soul, funk]
  moods: [spiritual, euphoric, warm]
  instruments: [choir, piano]
  sound: a South Side youth choir surging over rolling soul-jazz piano
  kin: [The Edwin Hawkins Singers, Donny Hathaway, The Staple Singers, Andraé Crouch, SAULT, Curtis Mayfield, Naomi Shelton & The Gospel Queens]
  tracks: |
    Like a Ship | 1971 | Like a Ship (Without a Sail) | 3 | uplifting, spiritual | faith, perseverance
    Nobody Knows | 1971 | Like a Ship (Without a Sail) | 3 | euphoric, spiritual | faith
    Father I Stretch My Hands | 1976 | Do Not Pass Me By | 2 | spiritual, warm | faith
- name: The Swan Silvertones
  country: US
  language: en
  voice: male
  fame: 2
  genres: [gospel, traditional gospel]
  moods: [spiritual, tender, passionate]
  sound: Claude Jeter's silvery falsetto hovering over hard quartet shouting
  kin: [The Soul Stirrers, The Blind Boys of Alabama, Dorothy Love Coates, Al Green, The Staple Singers, Mahalia Jackson]
  beyond: [The Dixie Hummingbirds]
  tracks: |
    Mary Don't You Weep | 1959 | | 3 | spiritual, passionate | faith
    Saviour Pass Me Not | | | 2 | spiritual, tender | faith
    Trouble in My Way | | | 3 | spiritual, raw | faith, perseverance
- name: Dorothy Love Coates
  country: US
  language: en
  voice: female
  fame: 1
  genres: [gospel, traditional gospel]
  moods: [spiritual, raw, energetic]
  sound: ragged Birmingham preaching that takes on segregation at full tilt
  kin: [Mahalia Jackson, Sister Rosetta Tharpe, The Swan Silvertones, The Soul Stirrers, Naomi Shelton & The Gospel Queens, The Staple Singers]
  beyond: [The Caravans]
  tracks: |
    That's Enough | 1956 | | 3 | confident, spiritual | faith
    Ninety-Nine and a Half | 1956 | | 4 | energetic, spiritual | faith, perseverance
    Strange Man | 1968 | | 3 | passionate, spiritual | faith, storytelling
- name: Naomi Shelton & The Gospel Queens
  country: US
  language: en
  voice: female
  fame: 1
  genres: [gospel, retro soul, soul]
  moods: [spiritual, raw, warm]
  sound: sandpaper Alabama testifying over spare Daptone organ grooves
  kin: [The Staple Singers, Sharon Jones & The Dap-Kings, Dorothy Love Coates, Charles Bradley, The Blind Boys of Alabama, Pastor T.L. Barrett, Lee Fields & The Expressions]
  tracks: |
    What Have You Done | 2009 | What Have You Done, My Brother? | 3 | groovy, spiritual | faith
    A Change Is Gonna Come | 2009 | What Have You Done, My Brother? | 2 | hopeful, raw | perseverance
    Sinner | 2014 | Cold World | 2 | spiritual, raw | faith
- name: Alabama Shakes
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, blues rock, retro soul, southern rock]
  moods: [passionate, raw]
  sound: a volcanic soul holler over lean Southern grooves
  kin: [Black Pumas, The Black Keys, Michael Kiwanuka, Leon Bridges, Janis Joplin, Curtis Harding]
  tracks: |
    Hold On | 2012 | Boys & Girls | 3 | hopeful,raw | perseverance
    Don't Wanna Fight | 2015 | Sound & Color | 3 | groovy,passionate | love
    Sound & Color | 2015 | Sound & Color | 2 | dreamy,lonely | space
- name: The Budos Band
  country: US
  voice: none
  fame: 2
  genres: [funk, afro-funk, deep funk]
  moods: [groovy, dark]
  sound: menacing horn riffs between Addis Ababa and a biker bar
  kin: [Menahan Street Band, Antibalas, Mulatu Astatke, Khruangbin, Fela Kuti, The Meters]
  tracks: |
    Up from the South | 2005 | The Budos Band | 4 | groovy,energetic
    T.I.B.W.F. | 2005 | The Budos Band | 3 | groovy,cinematic
    Chicago Falcon | 2007 | The Budos Band II | 4 | groovy,confident
- name: Teddy Swims
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, pop soul, blue-eyed soul]
  moods: [passionate, warm]
  sound: a huge, rasping soul voice wringing out break-ups
  kin: [Hozier, Benson Boone, Lewis Capaldi, Leon Bridges, Chris Stapleton, Kelly Finnigan]
  tracks: |
    Lose Control | 2023 | I've Tried Everything but Therapy (Part 1) | 3 | passionate,sad | longing,addiction
    The Door | 2023 | I've Tried Everything but Therapy (Part 1) | 4 | groovy,bittersweet | heartbreak
    Bad Dreams | 2024 | | 3 | groovy,melancholic | night,longing
- name: Joss Stone
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [soul, blue-eyed soul, retro soul]
  moods: [passionate, groovy]
  sound: barefoot Devon belting in the Miami soul manner
  kin: [Duffy, Amy Winehouse, Macy Gray, Aretha Franklin, Alicia Keys, Janis Joplin, Corinne Bailey Rae]
  tracks: |
    Super Duper Love | 2003 | The Soul Sessions | 3 | groovy | love
    Right to Be Wrong | 2004 | Mind Body & Soul | 2 | passionate | freedom
    You Had Me | 2004 | Mind Body & Soul | 4 | confident | heartbreak
- name: Gnarls Barkley
  country: US
  language: en
  voice: male
  fame: 4
  genres: [soul, psychedelic soul, neo soul]
  moods: [groovy, dark]
  sound: gospel wailing about madness over dusty, jumpy beats
  kin: [Outkast, Gorillaz, N.E.R.D, Janelle Monáe, Mark Ronson, The Black Keys, Michael Kiwanuka, Van Hunt]
  tracks: |
    Crazy | 2006 | St. Elsewhere | 3 | groovy | mental health
    Smiley Faces | 2006 | St. Elsewhere | 4 | bittersweet
    Who's Gonna Save My Soul | 2008 | The Odd Couple | 2 | sad | grief
- name: Paolo Nutini
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, blue-eyed soul, singer-songwriter]
  moods: [passionate, warm]
  sound: an old soul man's rasp from Paisley
  kin: [Hozier, George Ezra, Van Morrison, Ray LaMontagne, Michael Kiwanuka, Amy Winehouse, Otis Redding, Eddie Hinton]
  tracks: |
    Last Request | 2006 | These Streets | 2 | tender | farewell
    New Shoes | 2006 | These Streets | 4 | happy
    Iron Sky | 2014 | Caustic Love | 3 | epic, passionate | freedom
- name: Aloe Blacc
  country: US
  language: en
  voice: male
  fame: 3
  genres: [soul, retro soul]
  moods: [groovy, uplifting]
  sound: recession blues and pep talks in a dapper baritone
  kin: [Leon Bridges, Bill Withers, Michael Kiwanuka, John Legend, Raphael Saadiq, Charles Bradley, Curtis Harding]
  tracks: |
    I Need a Dollar | 2010 | Good Things | 3 | groovy | money
    The Man | 2013 | Lift Your Spirit | 3 | triumphant | self-belief
    Loving You Is Killing Me | 2010 | Good Things | 4 | groovy | heartbreak
- name: El Michels Affair
  country: US
  voice: none
  fame: 2
  genres: [soul, retro soul, deep funk]
  moods: [cinematic, groovy]
  sound: dusty instrumental soul made to be sampled
  kin: [Menahan Street Band, The Budos Band, BADBADNOTGOOD, Khruangbin, Lee Fields & The Expressions, Wu-Tang Clan, David Axelrod]
  tracks: |
    C.R.E.A.M. | 2009 | Enter the 37th Chamber | 3 | groovy
    Detroit Twice | 2005 | Sounding Out the City | 3 | groovy
    Shimmy Shimmy Ya | 2009 | Enter the 37th Chamber | 3 | playful | | vocal; voice mixed; language en
- name: Yolanda Adams
  country: US
  language: en
  voice: female
  fame: 3
  genres: [gospel, contemporary gospel]
  moods: [spiritual, uplifting]
  sound: towering, jazz-tinged prayers
  kin: [CeCe Winans, Kirk Franklin, Mary Mary, The Clark Sisters, Whitney Houston, Andraé Crouch, Anita Baker]
  tracks: |
    Open My Heart | 1999 | Mountain High... Valley Low | 2 | spiritual | faith
    The Battle Is the Lord's | 1993 | Save the World | 3 | passionate | faith
    Be Blessed | 2005 | Day by Day | 2 | hopeful | faith
