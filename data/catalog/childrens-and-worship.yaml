- name: Raffi
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [children's music, folk]
  moods: [happy, warm]
  instruments: [acoustic guitar]
  sound: gentle singalongs that treat small children with respect
  kin: [The Laurie Berkner Band, Elizabeth Mitchell, Ella Jenkins, Caspar Babypants, The Wiggles, Sesame Street]
  beyond: [Charlie Hope]
  tracks: |
    Baby Beluga | 1980 | Baby Beluga | 2 | warm, happy | children, sea
    Bananaphone | 1994 | Bananaphone | 4 | playful, funny | children
    Down by the Bay | 1976 | Singable Songs for the Very Young | 3 | playful, funny | children
    Shake My Sillies Out | 1977 | More Singable Songs | 4 | playful, happy | children, dancing
- name: The Wiggles
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [children's music, pop]
  moods: [happy, danceable]
  sound: colour-coded rock and roll with actions for toddlers
  kin: [The Laurie Berkner Band, Raffi, Super Simple Songs, Sesame Street, Pinkfong, Caspar Babypants, The Muppets]
  tracks: |
    Hot Potato | 1994 | Yummy Yummy | 4 | playful, danceable | children
    Fruit Salad | 1994 | Yummy Yummy | 3 | happy, playful | children
    Toot Toot, Chugga Chugga, Big Red Car | 1998 | Toot, Toot! | 3 | happy, sunny | children, road
    Rock-a-Bye Your Bear | 1991 | The Wiggles | 2 | warm, playful | children
- name: Pinkfong
  country: KR
  language: en
  voice: mixed
  fame: 3
  genres: [children's music, pop]
  moods: [happy, playful]
  sound: hyper-bright earworms that toddlers demand on repeat
  kin: [Super Simple Songs, The Wiggles, Parry Gripp, The Laurie Berkner Band, Sesame Street, Raffi]
  beyond: [CoComelon]
  tracks: |
    Baby Shark | 2015 | | 4 | playful, danceable | children, sea
    Monkey Banana | | | 4 | playful, happy | children
    Baby T-Rex | | | 4 | playful, energetic | children
- name: Super Simple Songs
  country: CA
  language: en
  voice: mixed
  fame: 3
  genres: [children's music, lullabies]
  moods: [happy, calm]
  sound: slow, clear nursery rhymes for the very youngest
  kin: [Pinkfong, The Wiggles, Raffi, The Laurie Berkner Band, Sesame Street, Caspar Babypants]
  beyond: [Charlie Hope]
  tracks: |
    Twinkle Twinkle Little Star | | | 1 | calm, tender | children, night
    The Wheels on the Bus | | | 3 | happy, playful | children
    Five Little Ducks | | | 2 | playful, warm | children
    Do You Like Broccoli Ice Cream? | | | 3 | funny, playful | children
- name: The Laurie Berkner Band
  aliases: [Laurie Berkner]
  country: US
  language: en
  voice: female
  fame: 2
  genres: [children's music, folk pop]
  moods: [happy, playful]
  instruments: [acoustic guitar]
  sound: stomping, roaring folk-pop for preschool dance parties
  kin: [Raffi, The Wiggles, Caspar Babypants, Elizabeth Mitchell, Ella Jenkins, Sesame Street]
  beyond: [Charlie Hope]
  tracks: |
    We Are the Dinosaurs | 1997 | Whaddaya Think of That? | 3 | playful, happy | children
    The Goldfish | 1999 | Victor Vito | 4 | playful, funny | children
    Moon Moon Moon | 1999 | Victor Vito | 1 | calm, tender | children, night
- name: Caspar Babypants
  country: US
  language: en
  voice: male
  fame: 2
  genres: [children's music, folk pop]
  moods: [playful, sunny]
  instruments: [acoustic guitar]
  sound: bouncy little songs about bugs and bears that parents like too
  kin: [Raffi, The Laurie Berkner Band, Elizabeth Mitchell, They Might Be Giants, Parry Gripp, The Wiggles]
  beyond: [Charlie Hope]
  tracks: |
    Stompy the Bear | 2012 | Hot Dog! | 3 | playful, happy | children
    Run Baby Run | | | 4 | playful, energetic | children
    My Flea Has Dogs | | | 3 | funny, playful | children
- name: Elizabeth Mitchell
  country: US
  language: en
  voice: female
  fame: 2
  genres: [children's music, folk]
  moods: [tender, calm]
  instruments: [acoustic guitar]
  sound: hushed family folk songs for winding down
  kin: [Raffi, Ella Jenkins, Caspar Babypants, The Laurie Berkner Band, Woody Guthrie, Super Simple Songs]
  beyond: [Charlie Hope]
  tracks: |
    You Are My Sunshine | 2002 | You Are My Sunshine | 1 | tender, warm | children, love
    Little Bird, Little Bird | 2006 | You Are My Little Bird | 2 | warm, playful | children, nature
    Three Little Birds | 2006 | You Are My Little Bird | 2 | sunny, calm | children
- name: Sesame Street
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [children's music, show tunes]
  moods: [happy, playful]
  sound: furry monsters teaching letters with Broadway-grade tunes
  kin: [The Muppets, Raffi, The Wiggles, Ella Jenkins, The Laurie Berkner Band, Super Simple Songs, Julie Andrews]
  tracks: |
    Rubber Duckie | 1970 | | 3 | playful, happy | children | from Sesame Street
    C Is for Cookie | 1971 | | 3 | funny, playful | children | from Sesame Street
    Sesame Street Theme | 1970 | | 3 | sunny, happy | children | from Sesame Street
    Elmo's Song | | | 3 | happy, playful | children | from Sesame Street
    I Don't Want to Live on the Moon | | | 1 | tender, dreamy | children, home | from Sesame Street
- name: The Muppets
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [children's music, show tunes, comedy]
  moods: [funny, warm]
  sound: felt-covered vaudeville with a wistful banjo heart
  kin: [Sesame Street, Monty Python, Alan Menken, Julie Andrews, Raffi, "\"Weird Al\" Yankovic", Flight of the Conchords, Parry Gripp, Caspar Babypants]
  tracks: |
    Rainbow Connection | 1979 | The Muppet Movie | 2 | hopeful, tender | children | from The Muppet Movie; voice male
    Mahna Mahna | 1977 | The Muppet Show | 3 | funny, playful | children | from The Muppet Show
    Movin' Right Along | 1979 | The Muppet Movie | 4 | happy, funny | road, friendship | from The Muppet Movie
    Life's a Happy Song | 2011 | The Muppets | 4 | happy, sunny | friendship | from The Muppets
    It Feels Like Christmas | 1992 | The Muppet Christmas Carol | 3 | warm, happy | christmas | from The Muppet Christmas Carol
- name: Ella Jenkins
  country: US
  language: en
  voice: female
  fame: 1
  genres: [children's music, folk]
  moods: [warm, playful]
  instruments: [ukulele]
  sound: call-and-response songs with a roomful of children
  kin: [Raffi, Elizabeth Mitchell, Pete Seeger, Sesame Street, The Laurie Berkner Band, Lead Belly]
  beyond: [Charlie Hope]
  tracks: |
    You'll Sing a Song and I'll Sing a Song | 1966 | You'll Sing a Song and I'll Sing a Song | 2 | warm, happy | children, music
    Did You Feed My Cow? | 1966 | You'll Sing a Song and I'll Sing a Song | 2 | playful, happy | children
    Miss Mary Mack | 1966 | You'll Sing a Song and I'll Sing a Song | 3 | playful, happy | children
- name: Parry Gripp
  country: US
  language: en
  voice: male
  fame: 2
  genres: [children's music, comedy, pop punk, novelty]
  moods: [funny, energetic]
  sound: minute-long power-pop jingles about snacks and hamsters
  kin: ["\"Weird Al\" Yankovic", Pinkfong, Caspar Babypants, The Wiggles, They Might Be Giants, Tom Cardy, The Muppets]
  tracks: |
    Raining Tacos | 2012 | | 4 | funny, happy | children
    Do You Like Waffles? | 2005 | For Those About to Shop, We Salute You | 5 | funny, energetic | children
    Space Unicorn | | | 4 | funny, uplifting | children, space
- name: Hillsong Worship
  aliases: [Hillsong]
  country: AU
  language: en
  voice: mixed
  fame: 4
  genres: [christian, worship, pop rock]
  moods: [spiritual, uplifting]
  sound: slow-building congregational anthems sung around the world
  kin: [Hillsong UNITED, Elevation Worship, Bethel Music, Chris Tomlin, Matt Redman, Phil Wickham, CityAlight]
  tracks: |
    What a Beautiful Name | 2016 | Let There Be Light | 3 | spiritual, anthemic | faith | voice female
    Who You Say I Am | 2018 | There Is More | 3 | uplifting, spiritual | faith, identity | voice female
    King of Kings | 2019 | Awake | 3 | spiritual, epic | faith | voice female
    Cornerstone | 2012 | Cornerstone | 3 | hopeful, spiritual | faith
    Mighty to Save | 2006 | Mighty to Save | 3 | anthemic, uplifting | faith
- name: Hillsong UNITED
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [christian, worship, pop rock]
  moods: [spiritual, atmospheric]
  sound: long, reverb-washed worship songs that crest like waves
  kin: [Hillsong Worship, Bethel Music, Elevation Worship, Phil Wickham, John Mark McMillan, Chris Tomlin, Lauren Daigle]
  tracks: |
    Oceans (Where Feet May Fail) | 2013 | Zion | 2 | spiritual, atmospheric | faith, sea | voice female
    So Will I (100 Billion X) | 2017 | Wonder | 2 | spiritual, epic | faith, nature
    Another in the Fire | 2019 | People | 3 | hopeful, anthemic | faith, perseverance
- name: Elevation Worship
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [christian, worship, pop rock]
  moods: [uplifting, anthemic]
  sound: big live declarations with gospel muscle
  kin: [Maverick City Music, Brandon Lake, Bethel Music, Hillsong Worship, Phil Wickham, Chris Tomlin, Hillsong UNITED]
  tracks: |
    Graves into Gardens | 2020 | Graves into Gardens | 3 | anthemic, spiritual | faith | with Brandon Lake; voice male
    Praise | 2023 | Can You Imagine? | 5 | euphoric, energetic | faith | with Brandon Lake; with Chandler Moore
    O Come to the Altar | 2016 | Here as in Heaven | 2 | tender, spiritual | faith
- name: Bethel Music
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [christian, worship, pop rock]
  moods: [spiritual, passionate]
  sound: intimate choruses that stretch into spontaneous praise
  kin: [Hillsong Worship, Elevation Worship, Brandon Lake, Hillsong UNITED, Maverick City Music, Phil Wickham, John Mark McMillan]
  tracks: |
    Goodness of God | 2019 | Victory | 2 | warm, spiritual | faith | with Jenn Johnson; voice female
    Raise a Hallelujah | 2019 | Victory | 4 | anthemic, triumphant | faith
    No Longer Slaves | 2015 | We Will Not Be Shaken | 3 | passionate, spiritual | faith, freedom
- name: Chris Tomlin
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, worship, pop rock, contemporary christian]
  moods: [uplifting, spiritual]
  sound: plain, singable choruses that fill Sunday mornings
  kin: [Matt Redman, Phil Wickham, Hillsong Worship, MercyMe, Casting Crowns, Elevation Worship, CityAlight]
  tracks: |
    How Great Is Our God | 2004 | Arriving | 3 | spiritual, anthemic | faith
    Holy Forever | 2022 | Always | 3 | spiritual, epic | faith
    Good Good Father | 2015 | | 2 | warm, spiritual | faith
- name: Lauren Daigle
  country: US
  language: en
  voice: female
  fame: 3
  genres: [christian, worship, pop, contemporary christian]
  moods: [hopeful, passionate]
  sound: husky, soulful piano ballads of reassurance
  kin: [Hillsong UNITED, MercyMe, Casting Crowns, Bethel Music, Maverick City Music, Adele, Jess Ray]
  tracks: |
    You Say | 2018 | Look Up Child | 2 | hopeful, passionate | faith, identity
    Rescue | 2018 | Look Up Child | 1 | tender, hopeful | faith
    Trust in You | 2015 | How Can It Be | 3 | uplifting, spiritual | faith
- name: Maverick City Music
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [christian, worship, gospel]
  moods: [spiritual, passionate]
  instruments: [choir]
  sound: roomfuls of voices blending gospel and worship at length
  kin: [Elevation Worship, Brandon Lake, Bethel Music, Kirk Franklin, The Porter's Gate, Hillsong Worship, Lauren Daigle]
  tracks: |
    Jireh | 2021 | Old Church Basement | 2 | spiritual, warm | faith | with Elevation Worship; with Chandler Moore; with Naomi Raine
    Promises | 2020 | Maverick City Vol. 3 Part 1 | 2 | hopeful, spiritual | faith | with Joe L Barnes; with Naomi Raine
    Man of Your Word | 2020 | Maverick City Vol. 3 Part 1 | 4 | uplifting, passionate | faith | with Chandler Moore
- name: Phil Wickham
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, worship, pop rock, contemporary christian]
  moods: [uplifting, anthemic]
  sound: a soaring tenor on bright modern hymns
  kin: [Chris Tomlin, Brandon Lake, Matt Redman, Elevation Worship, Hillsong Worship, Bethel Music, CityAlight]
  tracks: |
    This Is Amazing Grace | 2013 | The Ascension | 4 | uplifting, anthemic | faith
    Living Hope | 2018 | Living Hope | 3 | spiritual, hopeful | faith
    House of the Lord | 2021 | Hymn of Heaven | 4 | happy, anthemic | faith
- name: MercyMe
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, christian rock, pop rock, contemporary christian]
  moods: [hopeful, tender]
  sound: earnest radio ballads about grief and heaven
  kin: [Casting Crowns, Chris Tomlin, Lauren Daigle, Matt Redman, Rich Mullins, Phil Wickham, Third Day]
  tracks: |
    I Can Only Imagine | 2001 | Almost There | 2 | hopeful, spiritual | faith, death
    Even If | 2017 | Lifer | 2 | passionate, hopeful | faith, perseverance
    Word of God Speak | 2002 | Spoken For | 1 | calm, spiritual | faith
- name: Casting Crowns
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, christian rock, pop rock, contemporary christian]
  moods: [reflective, hopeful]
  sound: a youth pastor's plain-spoken soft-rock sermons
  kin: [MercyMe, Chris Tomlin, Matt Redman, Lauren Daigle, Rich Mullins, Hillsong Worship, Third Day]
  tracks: |
    Who Am I | 2003 | Casting Crowns | 2 | reflective, spiritual | faith, identity
    Praise You in This Storm | 2005 | Lifesong | 3 | passionate, hopeful | faith, grief
    Scars in Heaven | 2021 | | 1 | sad, tender | grief, faith
- name: Matt Redman
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [christian, worship, pop rock]
  moods: [spiritual, warm]
  sound: sturdy English hymn-writing for guitar-led churches
  kin: [Chris Tomlin, Phil Wickham, CityAlight, Hillsong Worship, MercyMe, Casting Crowns, Rich Mullins]
  tracks: |
    10,000 Reasons (Bless the Lord) | 2011 | 10,000 Reasons | 2 | warm, spiritual | faith
    Blessed Be Your Name | 2002 | Where Angels Fear to Tread | 3 | uplifting, anthemic | faith
    The Heart of Worship | | | 1 | tender, spiritual | faith, music
- name: Brandon Lake
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, worship, pop rock]
  moods: [passionate, anthemic]
  sound: raspy, full-throttle praise with Southern grit
  kin: [Elevation Worship, Phil Wickham, Maverick City Music, Bethel Music, Chris Tomlin, John Mark McMillan, Hillsong UNITED]
  tracks: |
    Gratitude | 2020 | House of Miracles | 2 | spiritual, passionate | faith
    Hard Fought Hallelujah | 2024 | | 3 | passionate, raw | faith, perseverance
    Praise You Anywhere | 2023 | Coat of Many Colors | 4 | uplifting, happy | faith
- name: Rich Mullins
  country: US
  language: en
  voice: male
  fame: 2
  genres: [christian, folk rock, singer-songwriter, contemporary christian]
  moods: [spiritual, reflective]
  instruments: [piano]
  sound: ragamuffin prairie poetry with hammered dulcimer
  kin: [Josh Garrels, John Mark McMillan, The Porter's Gate, Matt Redman, MercyMe, Casting Crowns, Jess Ray]
  tracks: |
    Awesome God | 1988 | Winds of Heaven, Stuff of Earth | 3 | anthemic, spiritual | faith
    Hold Me Jesus | 1993 | A Liturgy, a Legacy, & a Ragamuffin Band | 1 | tender, spiritual | faith
    Creed | 1993 | A Liturgy, a Legacy, & a Ragamuffin Band | 4 | uplifting, spiritual | faith
- name: CityAlight
  country: AU
  language: en
  voice: mixed
  fame: 2
  genres: [christian, worship]
  moods: [spiritual, hopeful]
  instruments: [piano]
  sound: simple new hymns written for small congregations
  kin: [Matt Redman, The Porter's Gate, Chris Tomlin, Phil Wickham, Hillsong Worship, Rich Mullins, Jess Ray]
  tracks: |
    Yet Not I but Through Christ in Me | 2018 | | 2 | spiritual, hopeful | faith
    Only a Holy God | 2016 | Only a Holy God | 2 | spiritual, anthemic | faith
    Christ Is Mine Forevermore | 2016 | Only a Holy God | 2 | hopeful, warm | faith
- name: The Porter's Gate
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [christian, worship, folk]
  moods: [spiritual, tender]
  sound: acoustic hymns about work, justice and lament
  kin: [Josh Garrels, Jess Ray, CityAlight, Rich Mullins, John Mark McMillan, Maverick City Music, Sufjan Stevens]
  tracks: |
    Wood and Nails | 2017 | Work Songs | 1 | tender, spiritual | faith, work | with Audrey Assad; with Josh Garrels
    We Labor Unto Glory | 2017 | Work Songs | 2 | spiritual, hopeful | faith, work | with Liz Vice
    Little Things with Great Love | 2017 | Work Songs | 1 | tender, calm | faith | with Madison Cunningham
- name: Josh Garrels
  country: US
  language: en
  voice: male
  fame: 2
  genres: [christian, indie folk, singer-songwriter]
  moods: [warm, spiritual]
  instruments: [acoustic guitar]
  sound: soulful falsetto folk with homespun beats
  kin: [John Mark McMillan, The Porter's Gate, Jess Ray, Rich Mullins, Ben Howard, Lauren Daigle, CityAlight]
  tracks: |
    Farther Along | 2011 | Love & War & the Sea in Between | 3 | hopeful, warm | faith
    Ulysses | 2011 | Love & War & the Sea in Between | 1 | tender, reflective | sea, home
    Morning Light | 2015 | Home | 2 | warm, hopeful | faith, morning
- name: John Mark McMillan
  country: US
  language: en
  voice: male
  fame: 2
  genres: [christian, indie rock, singer-songwriter]
  moods: [passionate, spiritual]
  sound: gravelly heartland rock that wrestles with belief
  kin: [Josh Garrels, Jess Ray, Rich Mullins, Bethel Music, The Porter's Gate, Hillsong UNITED, Brandon Lake]
  tracks: |
    How He Loves | 2005 | The Song Inside the Sounds of Breaking Down | 3 | passionate, spiritual | faith, grief
    King of My Heart | 2015 | You Are the Avalanche | 2 | spiritual, warm | faith | with Sarah McMillan; voice mixed
    Death in His Grave | 2010 | The Medicine | 3 | triumphant, raw | faith, death
- name: Jess Ray
  country: US
  language: en
  voice: female
  fame: 1
  genres: [christian, indie folk, singer-songwriter]
  moods: [tender, hopeful]
  sound: soft, home-recorded folk-pop about doubt and grace
  kin: [Josh Garrels, The Porter's Gate, John Mark McMillan, Rich Mullins, Lauren Daigle, CityAlight]
  beyond: [Madison Cunningham]
  tracks: |
    Runaway | 2015 | Sentimental Creatures | 2 | tender, hopeful | faith
    Too Good | 2015 | Sentimental Creatures | 2 | warm, spiritual | faith
- name: Third Day
  country: US
  language: en
  voice: male
  fame: 3
  genres: [christian, christian rock, southern rock, contemporary christian]
  moods: [uplifting, spiritual]
  sound: gritty Georgia bar-band rock turned to praise
  kin: [Casting Crowns, MercyMe, Jars of Clay, Switchfoot, Rich Mullins]
  tracks: |
    Cry Out to Jesus | 2005 | Wherever You Are | 2 | hopeful,spiritual | faith,grief
    God of Wonders | 2000 | | 2 | spiritual,uplifting | faith
    Soul on Fire | 2014 | Lead Us Back | 4 | uplifting,energetic | faith
