- name: Townes Van Zandt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, folk, singer-songwriter, americana, country folk, texas country]
  moods: [sad, lonely, sparse]
  sound: spare, fatalistic Texas poetry over clean fingerpicking
  kin: [Guy Clark, Blaze Foley, John Prine, Steve Earle, Mickey Newbury, Leonard Cohen, Vincent Neil Emerson]
  tracks: |
    Pancho and Lefty | 1972 | The Late Great Townes Van Zandt | 2 | melancholic, cinematic | storytelling, death
    Waiting Around to Die | 1968 | For the Sake of the Song | 2 | dark, sad | addiction, death
    If I Needed You | 1972 | The Late Great Townes Van Zandt | 2 | tender, warm | love
    I'll Be Here in the Morning | 1968 | For the Sake of the Song | 2 | tender, romantic | love
    Rake | 1971 | Delta Momma Blues | 2 | dark, melancholic | night | deep
- name: John Prine
  country: US
  language: en
  voice: male
  fame: 4
  genres: [folk, country, singer-songwriter, americana, country folk]
  moods: [funny, warm, bittersweet]
  sound: a mailman's funny, devastating songs about ordinary people
  kin: [Guy Clark, Townes Van Zandt, Iris DeMent, Blaze Foley, Kris Kristofferson, Jason Isbell, Ian Noe]
  tracks: |
    In Spite of Ourselves | 1999 | In Spite of Ourselves | 3 | funny, romantic | love | with Iris DeMent; voice mixed
    Angel from Montgomery | 1971 | John Prine | 2 | melancholic, reflective | longing
    Sam Stone | 1971 | John Prine | 1 | sad, sparse | war, addiction
    Hello in There | 1971 | John Prine | 1 | lonely, tender | loneliness
    That's the Way That the World Goes 'Round | 1978 | Bruised Orange | 3 | playful, warm | perseverance
    Summer's End | 2018 | The Tree of Forgiveness | 1 | tender, bittersweet | home, summer
    Mexican Home | 1973 | Sweet Revenge | 3 | bittersweet, warm | grief | deep
- name: Guy Clark
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, folk, singer-songwriter, americana, country folk, progressive country, texas country]
  moods: [warm, reflective]
  sound: carpenter-precise Texas stories in a dry, smoky voice
  kin: [Townes Van Zandt, John Prine, Steve Earle, Billy Joe Shaver, Terry Allen, Willis Alan Ramsey]
  tracks: |
    L.A. Freeway | 1975 | Old No. 1 | 3 | hopeful, bittersweet | road, farewell
    Dublin Blues | 1995 | Dublin Blues | 2 | melancholic, warm | heartbreak, travel
    Desperados Waiting for a Train | 1975 | Old No. 1 | 2 | nostalgic, sad | friendship, death
- name: Emmylou Harris
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, americana, country rock, folk]
  moods: [tender, melancholic]
  sound: a silvery, breaking voice that haunts every song it borrows
  kin: [Gram Parsons, Linda Ronstadt, Dolly Parton, Gillian Welch, Patty Griffin, Alison Krauss]
  tracks: |
    Boulder to Birmingham | 1975 | Pieces of the Sky | 2 | sad, tender | grief
    Red Dirt Girl | 2000 | Red Dirt Girl | 2 | melancholic, atmospheric | storytelling, friendship
    Wrecking Ball | 1995 | Wrecking Ball | 1 | ethereal, atmospheric | longing
    Luxury Liner | 1976 | Luxury Liner | 5 | energetic, bittersweet | loneliness
- name: Gram Parsons
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country rock, country, americana, cosmic country]
  moods: [bittersweet, tender]
  sound: fragile, cosmic honky-tonk sung in close, aching harmony
  kin: [Emmylou Harris, The Byrds, Gene Clark, The Louvin Brothers, The Jayhawks, New Riders of the Purple Sage]
  tracks: |
    Return of the Grievous Angel | 1974 | Grievous Angel | 3 | warm, nostalgic | road
    Love Hurts | 1974 | Grievous Angel | 1 | sad, tender | heartbreak | with Emmylou Harris; voice mixed
    A Song for You | 1973 | GP | 1 | melancholic, tender | longing
    Ooh Las Vegas | 1974 | Grievous Angel | 4 | energetic, playful | money
- name: Linda Ronstadt
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country rock, soft rock, pop rock]
  moods: [passionate, warm]
  sound: a huge, pure voice claiming country, rock and rancheras alike
  kin: [Emmylou Harris, Eagles, Dolly Parton, Jackson Browne, Stevie Nicks, Carly Simon, Kate & Anna McGarrigle, Sammi Smith]
  tracks: |
    Blue Bayou | 1977 | Simple Dreams | 2 | nostalgic, passionate | home, longing
    You're No Good | 1974 | Heart Like a Wheel | 3 | groovy, confident | heartbreak
    Long Long Time | 1970 | Silk Purse | 1 | sad, passionate | longing | from The Last of Us
    When Will I Be Loved | 1974 | Heart Like a Wheel | 4 | energetic, bittersweet | longing
- name: Lucinda Williams
  country: US
  language: en
  voice: female
  fame: 3
  genres: [americana, alt-country, country rock, singer-songwriter]
  moods: [raw, melancholic]
  sound: a cracked Louisiana drawl mapping desire town by town
  kin: [Steve Earle, Emmylou Harris, Mary Gauthier, Gillian Welch, Patty Griffin, Waxahatchee]
  tracks: |
    Car Wheels on a Gravel Road | 1998 | Car Wheels on a Gravel Road | 3 | nostalgic, raw | growing up, road
    Fruits of My Labor | 2003 | World Without Tears | 1 | sensual, melancholic | love
    Passionate Kisses | 1988 | Lucinda Williams | 4 | uplifting, confident | desire
    Drunken Angel | 1998 | Car Wheels on a Gravel Road | 3 | bittersweet, raw | grief
- name: Steve Earle
  country: US
  language: en
  voice: male
  fame: 3
  genres: [americana, country rock, alt-country]
  moods: [rebellious, raw]
  sound: hard-living story songs between mandolin stomp and heartland rock
  kin: [Townes Van Zandt, Guy Clark, Lucinda Williams, James McMurtry, Justin Townes Earle, John Mellencamp]
  tracks: |
    Copperhead Road | 1988 | Copperhead Road | 4 | rebellious, heavy | crime, storytelling
    The Galway Girl | 2000 | Transcendental Blues | 4 | happy, danceable | love, travel
    Guitar Town | 1986 | Guitar Town | 4 | confident, energetic | road
    Goodbye | 1995 | Train a Comin' | 1 | sad, sparse | heartbreak
- name: Gillian Welch
  country: US
  language: en
  voice: female
  fame: 3
  genres: [americana, folk, singer-songwriter, country folk]
  moods: [sparse, melancholic]
  sound: slow, austere Appalachian harmony wound with spidery archtop guitar
  kin: [Emmylou Harris, Alison Krauss, Iris DeMent, Watchhouse, The Carter Family, Lucinda Williams]
  tracks: |
    Look at Miss Ohio | 2003 | Soul Journey | 2 | mellow, bittersweet | freedom
    Everything Is Free | 2001 | Time (The Revelator) | 1 | melancholic, sparse | music, money
    Revelator | 2001 | Time (The Revelator) | 2 | hypnotic, dark
    Hard Times | 2011 | The Harrow & the Harvest | 1 | tender, sparse | perseverance
- name: Jason Isbell
  aliases: [Jason Isbell and the 400 Unit]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [americana, alt-country, singer-songwriter, southern rock]
  moods: [reflective, passionate]
  sound: clear-eyed Alabama short stories about sobriety, love and class
  kin: [Drive-By Truckers, John Moreland, Sturgill Simpson, John Prine, Justin Townes Earle, James McMurtry]
  tracks: |
    If We Were Vampires | 2017 | The Nashville Sound | 1 | tender, bittersweet | love, death
    Cover Me Up | 2013 | Southeastern | 2 | passionate, romantic | love, addiction
    Elephant | 2013 | Southeastern | 1 | sad, sparse | death, friendship | explicit
    24 Frames | 2015 | Something More Than Free | 3 | reflective, anthemic | faith
    Cumberland Gap | 2017 | The Nashville Sound | 5 | angry, energetic | work, drinking
- name: Sturgill Simpson
  aliases: [Johnny Blue Skies]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, outlaw country, americana, alt-country, progressive country, cosmic country]
  moods: [psychedelic, raw]
  sound: a Waylon-deep drawl wandering into psychedelics, soul horns and fuzz
  kin: [Tyler Childers, Waylon Jennings, Jason Isbell, Chris Stapleton, Margo Price, Colter Wall]
  tracks: |
    Turtles All the Way Down | 2014 | Metamodern Sounds in Country Music | 2 | psychedelic, reflective | faith
    You Can Have the Crown | 2013 | High Top Mountain | 4 | funny, energetic | money | explicit
    In Bloom | 2016 | A Sailor's Guide to Earth | 2 | lush, tender | growing up
    Sing Along | 2019 | Sound & Fury | 5 | heavy, groovy | heartbreak | genre hard rock
- name: Tyler Childers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, americana, bluegrass, singer-songwriter]
  moods: [raw, passionate]
  sound: a cracked Kentucky cry about hollers, pills and devotion
  kin: [Sturgill Simpson, Colter Wall, Zach Bryan, Ian Noe, Arlo McKinley, Sierra Ferrell, Turnpike Troubadours]
  tracks: |
    Feathered Indians | 2017 | Purgatory | 3 | romantic, warm | love
    All Your'n | 2019 | Country Squire | 3 | romantic, warm | love
    Lady May | 2017 | Purgatory | 1 | tender, sparse | love, nature
    Whitehouse Road | 2017 | Purgatory | 3 | rebellious, groovy | addiction | explicit
    In Your Love | 2023 | Rustin' in the Rain | 2 | passionate, romantic | love
    Universal Sound | 2017 | Purgatory | 3 | spiritual, reflective | nature | deep
- name: Brandi Carlile
  country: US
  language: en
  voice: female
  fame: 4
  genres: [americana, folk rock, singer-songwriter]
  moods: [passionate, tender]
  sound: a voice that cracks gloriously at full power, flanked by twin harmonies
  kin: [Patty Griffin, Jason Isbell, Joni Mitchell, The Avett Brothers, Brandy Clark, Courtney Marie Andrews]
  tracks: |
    The Story | 2007 | The Story | 3 | passionate, anthemic | love
    The Joke | 2017 | By the Way, I Forgive You | 3 | epic, uplifting | self-belief
    The Eye | 2015 | The Firewatcher's Daughter | 1 | tender, sparse | love
    The Mother | 2018 | By the Way, I Forgive You | 2 | tender, warm | family, children
- name: Colter Wall
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [country, western, americana, folk, gothic country]
  moods: [sparse, dark]
  sound: an impossibly deep prairie baritone singing of cattle and killers
  kin: [Tyler Childers, Johnny Cash, Marty Robbins, Townes Van Zandt, Vincent Neil Emerson, Ian Noe]
  tracks: |
    Sleeping on the Blacktop | 2015 | Imaginary Appalachia | 3 | dark, raw | crime | from Hell or High Water
    The Devil Wears a Suit and Tie | 2015 | Imaginary Appalachia | 2 | dark, sparse | storytelling
    Cowpoke | 2020 | Western Swing & Waltzes and Other Punchy Songs | 2 | lonely, mellow | freedom, work
- name: Sierra Ferrell
  country: US
  language: en
  voice: female
  fame: 3
  genres: [americana, country, bluegrass]
  moods: [playful, warm]
  sound: train-hopper's country mixed with gypsy jazz and calypso lilt
  kin: [Nick Shoulders, Charley Crockett, Molly Tuttle, Tyler Childers, Dolly Parton, The Deslondes]
  tracks: |
    In Dreams | 2021 | Long Time Coming | 3 | warm, bittersweet | love
    Jeremiah | 2021 | Long Time Coming | 2 | warm, bittersweet | love
    Fox Hunt | 2023 | Trail of Flowers | 4 | energetic, raw | nature
- name: Charley Crockett
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, americana, honky tonk, country soul, texas country]
  moods: [smooth, lonely]
  sound: Gulf Coast honky-tonk with soul horns and a drifter's cool
  kin: [Vincent Neil Emerson, Colter Wall, Sierra Ferrell, The Deslondes, Jesse Daniel, Charley Pride]
  tracks: |
    Welcome to Hard Times | 2020 | Welcome to Hard Times | 2 | cinematic, melancholic | money
    I'm Just a Clown | 2022 | The Man from Waco | 3 | groovy, bittersweet | heartbreak
    Jamestown Ferry | 2017 | Lil G.L.'s Honky Tonk Jubilee | 3 | warm, bittersweet | heartbreak
- name: Margo Price
  country: US
  language: en
  voice: female
  fame: 2
  genres: [country, americana, outlaw country]
  moods: [confident, raw]
  sound: hard-luck autobiography in a bright, cutting twang
  kin: [Loretta Lynn, Sturgill Simpson, Kelsey Waldon, Emmylou Harris, Ashley Monroe]
  tracks: |
    Hurtin' (On the Bottle) | 2015 | Midwest Farmer's Daughter | 3 | playful, bittersweet | drinking
    Hands of Time | 2016 | Midwest Farmer's Daughter | 2 | reflective, lush | family, perseverance
    Tennessee Song | 2016 | Midwest Farmer's Daughter | 3 | groovy, raw | home
- name: Turnpike Troubadours
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, red dirt, americana]
  moods: [bittersweet, energetic]
  sound: fiddle-driven Oklahoma stories with a novelist's recurring cast
  kin: [Zach Bryan, Tyler Childers, Jason Isbell, Old Crow Medicine Show, John Moreland, Steve Earle]
  tracks: |
    Good Lord Lorrie | 2012 | Goodbye Normal Street | 3 | bittersweet, warm | heartbreak
    7 & 7 | 2010 | Diamonds & Gasoline | 4 | nostalgic, energetic | heartbreak
    The Bird Hunters | 2015 | The Turnpike Troubadours | 3 | nostalgic, bittersweet | friendship, home
- name: Uncle Tupelo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alt-country, americana, country rock]
  moods: [raw, melancholic]
  sound: factory-town despair between punk blasts and Carter Family hymns
  kin: [Wilco, The Jayhawks, Drive-By Truckers, Richmond Fontaine, Neil Young, Gram Parsons]
  tracks: |
    No Depression | 1990 | No Depression | 3 | raw, hopeful | faith
    New Madrid | 1993 | Anodyne | 3 | warm, bittersweet | longing
    Graveyard Shift | 1990 | No Depression | 5 | raw, energetic | work
- name: The Jayhawks
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alt-country, americana, country rock]
  moods: [bittersweet, warm]
  sound: high Minnesota harmonies over fuzzy, rolling guitar
  kin: [Uncle Tupelo, Gram Parsons, Wilco, Tom Petty, The Byrds, Big Star]
  tracks: |
    Blue | 1995 | Tomorrow the Green Grass | 2 | bittersweet, lush | loneliness
    Waiting for the Sun | 1992 | Hollywood Town Hall | 3 | warm, raw | farewell
    Save It for a Rainy Day | 2003 | Rainy Day Music | 3 | warm, hopeful
- name: The Avett Brothers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [americana, folk rock, indie folk, stomp and holler]
  moods: [tender, passionate]
  sound: heart-on-sleeve brotherly hollering with banjo and cello
  kin: [Old Crow Medicine Show, Trampled by Turtles, Brandi Carlile, The Lumineers, Mumford & Sons, Watchhouse]
  tracks: |
    I and Love and You | 2009 | I and Love and You | 2 | bittersweet, tender | farewell, city
    No Hard Feelings | 2016 | True Sadness | 1 | reflective, spiritual | death
    Live and Die | 2012 | The Carpenter | 3 | happy, warm | love
    Murder in the City | 2008 | The Second Gleam | 1 | tender, sparse | family
- name: Blaze Foley
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, folk, singer-songwriter, country folk]
  moods: [tender, lonely]
  sound: deep-voiced, duct-taped tenderness from Austin's couches and bars
  kin: [Townes Van Zandt, John Prine, Guy Clark, Michael Hurley, Willis Alan Ramsey]
  tracks: |
    Clay Pigeons | | | 2 | bittersweet, hopeful | travel, perseverance
    If I Could Only Fly | | | 1 | sad, tender | longing
    Cold, Cold World | | | 2 | lonely, mellow | work
- name: Terry Allen
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, outlaw country, americana, progressive country, texas country]
  moods: [quirky, funny]
  sound: a sculptor's sardonic West Texas tales on stomping piano
  kin: [The Flatlanders, Guy Clark, Randy Newman, James McMurtry, Little Feat]
  tracks: |
    Amarillo Highway | 1979 | Lubbock (On Everything) | 4 | confident, playful | road
    New Delhi Freight Train | 1979 | Lubbock (On Everything) | 3 | groovy, playful | crime
    The Wolfman of Del Rio | 1979 | Lubbock (On Everything) | 2 | nostalgic, reflective | road
- name: Iris DeMent
  country: US
  language: en
  voice: female
  fame: 2
  genres: [folk, country, americana, country folk]
  moods: [tender, spiritual]
  sound: a warbling Pentecostal voice on plain songs of doubt and home
  kin: [John Prine, Emmylou Harris, Gillian Welch, Hazel Dickens, Loretta Lynn]
  tracks: |
    Our Town | 1992 | Infamous Angel | 2 | nostalgic, sad | home, farewell | from Northern Exposure
    Let the Mystery Be | 1992 | Infamous Angel | 3 | warm, playful | faith, death | from The Leftovers
    My Life | 1994 | My Life | 1 | tender, reflective | love
- name: James McMurtry
  country: US
  language: en
  voice: male
  fame: 2
  genres: [americana, roots rock, singer-songwriter]
  moods: [reflective, raw]
  sound: deadpan, novelistic dispatches from flyover America
  kin: [Steve Earle, Jason Isbell, Guy Clark, Drive-By Truckers, Terry Allen, Warren Zevon]
  tracks: |
    Choctaw Bingo | 2002 | Saint Mary of the Woods | 4 | groovy, funny | family, crime | explicit
    We Can't Make It Here | 2005 | Childish Things | 3 | angry, dark | protest, work | explicit
    Canola Fields | 2021 | The Horses and the Hounds | 3 | nostalgic, warm | love, road
- name: John Moreland
  country: US
  language: en
  voice: male
  fame: 2
  genres: [americana, folk, singer-songwriter]
  moods: [sad, sparse]
  sound: crushing Oklahoma heartbreak in a soft, sandpapery voice
  kin: [Jason Isbell, Arlo McKinley, Townes Van Zandt, Justin Townes Earle, Steve Earle]
  tracks: |
    You Don't Care for Me Enough to Cry | 2015 | High on Tulsa Heat | 1 | sad, lonely | heartbreak
    Break My Heart Sweetly | 2013 | In the Throes | 1 | sad, sparse | heartbreak
    Sallisaw Blue | 2017 | Big Bad Luv | 4 | groovy, raw
- name: Justin Townes Earle
  country: US
  language: en
  voice: male
  fame: 2
  genres: [americana, folk, singer-songwriter]
  moods: [bittersweet, warm]
  sound: slapped fingerpicking and Memphis soul around songs of inherited trouble
  kin: [Jason Isbell, Steve Earle, Townes Van Zandt, John Moreland, Charley Crockett]
  tracks: |
    Harlem River Blues | 2010 | Harlem River Blues | 4 | uplifting, bittersweet | death, city
    Mama's Eyes | 2009 | Midnight at the Movies | 2 | reflective, tender | family
    Champagne Corolla | 2017 | Kids in the Street | 4 | groovy, playful | desire
- name: Patty Griffin
  country: US
  language: en
  voice: female
  fame: 2
  genres: [americana, folk, singer-songwriter]
  moods: [passionate, tender]
  sound: a small frame's gospel-sized voice on songs of quiet lives
  kin: [Emmylou Harris, Brandi Carlile, Lucinda Williams, The Chicks, Iris DeMent]
  tracks: |
    Heavenly Day | 2007 | Children Running Through | 2 | warm, uplifting | love
    Rain | 2002 | 1000 Kisses | 2 | sad, tender | rain, heartbreak
    Let Him Fly | 1996 | Living with Ghosts | 1 | sparse, bittersweet | farewell
- name: Orville Peck
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [country, alt-country, americana, gothic country]
  moods: [cinematic, lonely]
  sound: a masked, queer cowboy crooning through reverb and twang
  kin: [Roy Orbison, Lee Hazlewood, Colter Wall, Marty Robbins, Charley Crockett, Chris Isaak]
  tracks: |
    Dead of Night | 2019 | Pony | 2 | nocturnal, cinematic | longing, road
    C'mon Baby, Cry | 2022 | Bronco | 3 | passionate, lush | love
    Daytona Sand | 2022 | Bronco | 4 | energetic, cinematic | road
- name: Nick Shoulders
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, americana, traditional country]
  moods: [playful, quirky]
  sound: Ozark yodelling and birdsong whistling with a punk conscience
  kin: [Sierra Ferrell, The Deslondes, Jimmie Rodgers, Hank Williams, Roger Miller]
  tracks: |
    Snakes and Waterfalls | 2018 | | 3 | playful, warm | nature, home
    Rather Low | 2019 | Okay, Crawdad | 4 | playful, energetic
    All Bad | 2023 | All Bad | 3 | hopeful, playful | perseverance
- name: Ian Noe
  country: US
  language: en
  voice: male
  fame: 2
  genres: [americana, folk, singer-songwriter, country folk]
  moods: [dark, reflective]
  sound: reedy ballads of train wrecks and addiction in eastern Kentucky
  kin: [John Prine, Tyler Childers, Colter Wall, Bob Dylan, Arlo McKinley]
  tracks: |
    Irene (Ravin' Bomb) | 2019 | Between the Country | 3 | raw, bittersweet | drinking
    Letter to Madeline | 2019 | Between the Country | 2 | dark, melancholic | crime, farewell
    Pine Grove (Madhouse) | 2022 | River Fools & Mountain Saints | 4 | groovy, playful | party
- name: Arlo McKinley
  country: US
  language: en
  voice: male
  fame: 1
  genres: [americana, country, singer-songwriter]
  moods: [sad, passionate]
  sound: Rust Belt grief in a church-trained, wide-open voice
  kin: [John Moreland, Tyler Childers, Ian Noe, Jason Isbell, John Prine]
  tracks: |
    Die Midwestern | 2020 | Die Midwestern | 3 | bittersweet, raw | home
    Bag of Pills | 2020 | Die Midwestern | 2 | dark, sad | addiction
    We Were Alright | 2020 | Die Midwestern | 2 | sad, tender | heartbreak, road
- name: Emily Scott Robinson
  country: US
  language: en
  voice: female
  fame: 1
  genres: [americana, folk, singer-songwriter]
  moods: [tender, reflective]
  sound: crystal-clear story songs gathered while living on the road
  kin: [Patty Griffin, Iris DeMent, Courtney Marie Andrews, Brandy Clark, Emmylou Harris]
  tracks: |
    Let 'Em Burn | 2021 | American Siren | 1 | sad, passionate | freedom
    The Time for Flowers | 2020 | | 2 | hopeful, tender | perseverance
    Westward Bound | 2019 | Traveling Mercies | 2 | warm, hopeful | road
- name: Courtney Marie Andrews
  country: US
  language: en
  voice: female
  fame: 2
  genres: [americana, folk, singer-songwriter]
  moods: [melancholic, tender]
  sound: a ringing, gospel-edged ache on songs of leaving
  kin: [Emmylou Harris, Joni Mitchell, Linda Ronstadt, Emily Scott Robinson, Brandi Carlile]
  tracks: |
    May Your Kindness Remain | 2018 | May Your Kindness Remain | 2 | spiritual, passionate | friendship
    Table for One | 2016 | Honest Life | 1 | lonely, tender | road, loneliness
    Burlap String | 2020 | Old Flowers | 2 | sad, nostalgic | heartbreak
- name: Kelsey Waldon
  country: US
  language: en
  voice: female
  fame: 1
  genres: [country, americana, honky-tonk]
  moods: [raw, warm]
  sound: river-bottom Kentucky twang with swampy pedal steel
  kin: [Margo Price, Loretta Lynn, John Prine, Tyler Childers, Hazel Dickens]
  tracks: |
    Kentucky, 1988 | 2019 | White Noise/White Lines | 3 | nostalgic, warm | family, home
    Anyhow | 2019 | White Noise/White Lines | 3 | confident, groovy | perseverance
    All by Myself | 2016 | I've Got a Way | 2 | confident, reflective | self-belief
- name: Jesse Daniel
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, honky-tonk, bakersfield sound]
  moods: [energetic, warm]
  sound: snappy California honky-tonk from a recovered punk drummer
  kin: [Buck Owens, Dwight Yoakam, Merle Haggard, Charley Crockett, Zach Top]
  tracks: |
    Rollin' On | 2020 | Rollin' On | 4 | uplifting, danceable | road, perseverance
    Tar Snakes | 2020 | Rollin' On | 4 | energetic, playful | road
    Clayton Was a Cowboy | 2021 | Beyond These Walls | 4 | energetic, cinematic | storytelling
- name: Vincent Neil Emerson
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, americana, singer-songwriter, texas country]
  moods: [reflective, warm]
  sound: easy East Texas picking around frank songs of loss
  kin: [Colter Wall, Charley Crockett, Townes Van Zandt, Guy Clark, Ian Noe]
  tracks: |
    25 & Wastin' Time | 2019 | Fried Chicken & Evil Women | 4 | playful, groovy | drinking
    7 Come 11 | 2019 | Fried Chicken & Evil Women | 2 | lonely, mellow | money
    Learnin' to Drown | 2021 | Vincent Neil Emerson | 1 | sad, sparse | grief, mental health
- name: Willis Alan Ramsey
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, folk, singer-songwriter, progressive country]
  moods: [warm, playful]
  sound: sly, bluesy Texas miniatures from a lone 1972 album
  kin: [Guy Clark, Townes Van Zandt, J.J. Cale, Bobby Charles, Blaze Foley]
  tracks: |
    Northeast Texas Women | 1972 | Willis Alan Ramsey | 3 | groovy, playful | desire
    Ballad of Spider John | 1972 | Willis Alan Ramsey | 2 | melancholic, reflective | storytelling
    Muskrat Candlelight | 1972 | Willis Alan Ramsey | 2 | mellow, playful | love
- name: The Flatlanders
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, americana, alt-country, progressive country]
  moods: [lonely, warm]
  sound: windblown Lubbock mysticism with a high warble and musical saw
  kin: [Terry Allen, Townes Van Zandt, Guy Clark, Willie Nelson, Jimmie Rodgers]
  tracks: |
    Dallas | 1972 | | 3 | bittersweet, warm | city
    Tonight I'm Gonna Go Downtown | | | 2 | lonely, reflective | night
- name: Richmond Fontaine
  country: US
  language: en
  voice: male
  fame: 1
  genres: [alt-country, americana, indie rock]
  moods: [lonely, melancholic]
  sound: motel-room short stories about drifters, with mournful pedal steel
  kin: [Uncle Tupelo, Drive-By Truckers, The Handsome Family, James McMurtry, The Jayhawks]
  tracks: |
    Post to Wire | 2003 | Post to Wire | 3 | bittersweet, warm | love
    The Boyfriends | 2009 | We Used to Think the Freeway Sounded Like a River | 2 | sad, cinematic | family, storytelling
    Western Skyline | 2002 | Winnemucca | 2 | sad, atmospheric | death
- name: Mary Gauthier
  country: US
  language: en
  voice: female
  fame: 2
  genres: [americana, folk, singer-songwriter]
  moods: [dark, reflective]
  sound: slow, half-spoken testimony about drink, adoption and mercy
  kin: [Lucinda Williams, John Prine, Iris DeMent, Patty Griffin, Townes Van Zandt]
  tracks: |
    Mercy Now | 2005 | Mercy Now | 1 | tender, spiritual | family, faith
    I Drink | 1999 | Drag Queens in Limousines | 2 | sad, sparse | drinking, addiction
    Drag Queens in Limousines | 1999 | Drag Queens in Limousines | 3 | warm, reflective | identity, growing up
- name: Eilen Jewell
  country: US
  language: en
  voice: female
  fame: 1
  genres: [americana, country, rockabilly]
  moods: [nocturnal, smooth]
  sound: cool minor-key country noir with surf guitar
  kin: [Lucinda Williams, Gillian Welch, Wanda Jackson, Loretta Lynn, Sierra Ferrell]
  tracks: |
    Sea of Tears | 2009 | Sea of Tears | 3 | groovy, melancholic | heartbreak
    Queen of the Minor Key | 2011 | Queen of the Minor Key | 4 | playful, energetic | music
    Santa Fe | 2011 | Queen of the Minor Key | 2 | nostalgic, melancholic | longing
- name: The Deslondes
  country: US
  language: en
  voice: male
  fame: 1
  genres: [americana, country, country soul]
  moods: [warm, mellow]
  sound: five singers shuffling between honky-tonk and New Orleans R&B
  kin: [Nick Shoulders, Charley Crockett, The Band, Sierra Ferrell, Bobby Charles]
  beyond: [Hurray for the Riff Raff]
  tracks: |
    Fought the Blues and Won | 2015 | The Deslondes | 3 | warm, groovy | perseverance
    The Real Deal | 2015 | The Deslondes | 3 | playful, warm | love
    Muddy Water | 2017 | Hurry Home | 2 | nostalgic, mellow | growing up
- name: Steve Young
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, outlaw country, country rock]
  moods: [lonely, passionate]
  sound: a soaring, haunted Southern voice behind several outlaw standards
  kin: [Waylon Jennings, Mickey Newbury, Gene Clark, Townes Van Zandt, Gram Parsons]
  tracks: |
    Seven Bridges Road | 1969 | Rock Salt & Nails | 2 | nostalgic, passionate | road
    Lonesome, On'ry and Mean | 1972 | Seven Bridges Road | 3 | raw, lonely | road
    Montgomery in the Rain | 1972 | Seven Bridges Road | 2 | melancholic, lonely | rain, music
- name: Jim Ford
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country soul, swamp rock, country]
  moods: [groovy, raw]
  sound: Kentucky coal-country memories set to greasy Los Angeles funk
  kin: [Tony Joe White, Bobby Charles, Bobbie Gentry, J.J. Cale, Nick Lowe]
  tracks: |
    Harlan County | 1969 | Harlan County | 4 | groovy, passionate | home, work
    I'm Gonna Make Her Love Me | 1969 | Harlan County | 4 | groovy, raw | desire
    Long Road Ahead | 1969 | Harlan County | 3 | warm, uplifting | road
- name: The Handsome Family
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [alt-country, americana, gothic country]
  moods: [dark, eerie]
  sound: deadpan baritone ballads of ghosts, cacti and parking lots
  kin: [Richmond Fontaine, Lee Hazlewood, Johnny Cash, Gillian Welch, Tom Waits, Calexico]
  tracks: |
    Far from Any Road | 2003 | Singing Bones | 2 | eerie, cinematic | nature, death | from True Detective
    Weightless Again | 1998 | Through the Trees | 2 | melancholic, dark | mental health
    So Much Wine | 2000 | In the Air | 2 | sad, tender | christmas, drinking
