- name: George Strait
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, neotraditional country, honky-tonk]
  moods: [warm, romantic]
  sound: starched, understated Texas dancehall songs with fiddle and steel
  kin: [Alan Jackson, Randy Travis, Keith Whitley, Merle Haggard, Zach Top, Brooks & Dunn, Jesse Daniel, Gary Stewart]
  tracks: |
    Amarillo by Morning | 1982 | Strait from the Heart | 2 | lonely, warm | road, freedom
    Check Yes or No | 1995 | Strait Out of the Box | 3 | happy, nostalgic | love
    All My Ex's Live in Texas | 1987 | Ocean Front Property | 3 | funny, mellow | heartbreak
    I Cross My Heart | 1992 | Pure Country | 2 | romantic, tender | love, wedding
    Troubadour | 2008 | Troubadour | 2 | reflective, nostalgic | music
- name: Garth Brooks
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, neotraditional country]
  moods: [anthemic, passionate]
  sound: honky-tonk storytelling blown up to arena-rock scale
  kin: [George Strait, Brooks & Dunn, Alan Jackson, Tim McGraw, Reba McEntire, Luke Combs, Jesse Daniel, Gary Stewart]
  tracks: |
    Friends in Low Places | 1990 | No Fences | 3 | anthemic, playful | drinking, friendship
    The Dance | 1989 | Garth Brooks | 1 | bittersweet, tender | grief, love
    The Thunder Rolls | 1990 | No Fences | 3 | dark, cinematic | storytelling, rain
    Callin' Baton Rouge | 1993 | In Pieces | 5 | energetic, happy | road, longing
- name: Alan Jackson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, neotraditional country, honky-tonk]
  moods: [warm, nostalgic]
  sound: easy Georgia drawl on plain songs of rivers, trucks and marriage
  kin: [George Strait, Randy Travis, Brooks & Dunn, Keith Whitley, Zach Top, Don Williams, Jesse Daniel, Gary Stewart]
  tracks: |
    Chattahoochee | 1992 | | 4 | happy, nostalgic | summer, growing up
    Remember When | 2003 | | 1 | nostalgic, tender | love, family
    It's Five O'Clock Somewhere | 2003 | | 3 | sunny, playful | drinking, work | with Jimmy Buffett
    Drive (For Daddy Gene) | 2002 | Drive | 3 | nostalgic, warm | family
- name: Shania Twain
  country: CA
  language: en
  voice: female
  fame: 5
  genres: [country, country pop, pop]
  moods: [confident, happy, romantic]
  sound: winking, stadium-stomping country pop full of exclamation marks
  kin: [The Chicks, Carrie Underwood, Reba McEntire, Maren Morris, Keith Urban, Taylor Swift, Hailey Whitters, Brandy Clark]
  tracks: |
    Man! I Feel Like a Woman! | 1997 | Come On Over | 4 | confident, danceable | party, freedom
    You're Still the One | 1997 | Come On Over | 2 | romantic, tender | love
    That Don't Impress Me Much | 1997 | Come On Over | 4 | playful, confident | self-belief
    Any Man of Mine | 1995 | The Woman in Me | 4 | playful, danceable | love
    From This Moment On | 1997 | Come On Over | 2 | romantic, lush | wedding, love
    Whose Bed Have Your Boots Been Under? | 1995 | The Woman in Me | 4 | playful,confident | heartbreak
    Forever and for Always | 2002 | Up! | 2 | romantic,warm | love
    Black Eyes, Blue Tears | 1997 | Come On Over | 4 | confident,hopeful | freedom | deep
- name: Reba McEntire
  aliases: [Reba]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop, neotraditional country]
  moods: [passionate, confident]
  sound: curling Oklahoma vowels acting out three-minute melodramas
  kin: [Dolly Parton, Tammy Wynette, Shania Twain, Carrie Underwood, Garth Brooks, Brooks & Dunn, Hailey Whitters, Brandy Clark]
  tracks: |
    Fancy | 1990 | Rumor Has It | 4 | confident, cinematic | storytelling, money
    The Night the Lights Went Out in Georgia | 1991 | For My Broken Heart | 3 | dark, cinematic | crime, storytelling
    I'm a Survivor | 2001 | | 3 | uplifting, hopeful | perseverance
    Whoever's in New England | 1986 | Whoever's in New England | 2 | sad, tender | heartbreak
- name: Randy Travis
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country, traditional country]
  moods: [warm, romantic]
  sound: a deep, woody baritone pledging old-fashioned faithfulness
  kin: [George Strait, Keith Whitley, Alan Jackson, Don Williams, Lefty Frizzell, Zach Top]
  tracks: |
    Forever and Ever, Amen | 1987 | Always & Forever | 3 | happy, romantic | love, wedding
    Three Wooden Crosses | 2002 | Rise and Shine | 2 | spiritual, reflective | faith, storytelling
    On the Other Hand | 1985 | Storms of Life | 2 | bittersweet, tender | love
- name: Dwight Yoakam
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, bakersfield sound, honky-tonk, country rock]
  moods: [lonely, energetic]
  sound: hiccuping hillbilly cool with cranked Telecaster twang
  kin: [Buck Owens, Merle Haggard, Gary Stewart, Midland, Steve Earle, Jesse Daniel]
  tracks: |
    Guitars, Cadillacs | 1986 | Guitars, Cadillacs, Etc., Etc. | 4 | danceable, bittersweet | heartbreak, music
    A Thousand Miles from Nowhere | 1993 | This Time | 3 | lonely, atmospheric | heartbreak
    Fast as You | 1993 | This Time | 4 | groovy, confident | revenge
- name: Brooks & Dunn
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, neotraditional country, country rock]
  moods: [danceable, warm]
  sound: line-dance stompers and high, lonesome barroom ballads
  kin: [Alan Jackson, George Strait, Garth Brooks, Toby Keith, Luke Combs, Midland, Jesse Daniel, Gary Stewart]
  tracks: |
    Neon Moon | 1991 | Brand New Man | 2 | lonely, nocturnal | heartbreak, drinking
    Boot Scootin' Boogie | 1991 | Brand New Man | 4 | danceable, happy | dancing
    My Maria | 1996 | Borderline | 4 | sunny, uplifting | love
    Red Dirt Road | 2003 | Red Dirt Road | 3 | nostalgic, warm | growing up
- name: The Chicks
  aliases: [Dixie Chicks]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop, bluegrass]
  moods: [confident, warm]
  sound: fiddle, banjo and three-part harmony with a defiant streak
  kin: [Shania Twain, Miranda Lambert, Patty Griffin, Kacey Musgraves, Alison Krauss, Maren Morris]
  tracks: |
    Wide Open Spaces | 1998 | Wide Open Spaces | 3 | hopeful, warm | freedom, growing up
    Cowboy Take Me Away | 1999 | Fly | 2 | romantic, warm | love, nature
    Goodbye Earl | 1999 | Fly | 4 | funny, energetic | revenge, friendship
    Not Ready to Make Nice | 2006 | Taking the Long Way | 3 | angry, passionate | protest
    Travelin' Soldier | 2002 | Home | 2 | sad, tender | war, grief
- name: Tim McGraw
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, contemporary country]
  moods: [warm, reflective]
  sound: warm-hearted life lessons with a soft-rock sweep
  kin: [Kenny Chesney, Keith Urban, Garth Brooks, Toby Keith, Alan Jackson, Eric Church, Hailey Whitters]
  tracks: |
    Live Like You Were Dying | 2004 | Live Like You Were Dying | 3 | uplifting, reflective | death
    Humble and Kind | 2015 | Damn Country Music | 2 | tender, hopeful | family
    Something Like That | 1999 | A Place in the Sun | 4 | nostalgic, sunny | summer, love
    I Like It, I Love It | 1995 | All I Want | 4 | happy, danceable | love
- name: Toby Keith
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country, country rock]
  moods: [confident, playful]
  sound: barrel-chested Oklahoma bravado and barroom jokes
  kin: [Brooks & Dunn, Hank Williams Jr., Tim McGraw, Alan Jackson, Luke Combs, Kenny Chesney, Jesse Daniel, Gary Stewart]
  tracks: |
    Should've Been a Cowboy | 1993 | Toby Keith | 3 | nostalgic, warm | freedom
    As Good as I Once Was | 2005 | Honkytonk University | 3 | funny, confident | drinking
    Beer for My Horses | 2002 | Unleashed | 3 | confident, anthemic | crime | with Willie Nelson
    Don't Let the Old Man In | 2018 | | 1 | reflective, sparse | death | from The Mule
- name: Kenny Chesney
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country, country pop]
  moods: [sunny, nostalgic]
  sound: flip-flop country about islands and bygone summers
  kin: [Jimmy Buffett, Tim McGraw, Zac Brown Band, Luke Bryan, Keith Urban, George Strait, Hailey Whitters]
  tracks: |
    American Kids | 2014 | The Big Revival | 4 | happy, nostalgic | growing up
    No Shoes, No Shirt, No Problems | 2002 | No Shoes, No Shirt, No Problems | 2 | sunny, mellow | summer, travel
    Summertime | 2005 | The Road and the Radio | 4 | sunny, nostalgic | summer
    You and Tequila | 2010 | Hemingway's Whiskey | 2 | melancholic, tender | drinking, heartbreak | with Grace Potter
- name: Keith Urban
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, country rock]
  moods: [uplifting, romantic]
  sound: sunny, banjo-flecked pop with fluent guitar solos
  kin: [Tim McGraw, Kenny Chesney, Lady A, Luke Bryan, Carrie Underwood, Shania Twain, Hailey Whitters]
  tracks: |
    Somebody Like You | 2002 | Golden Road | 4 | happy, uplifting | love
    Blue Ain't Your Color | 2016 | Ripcord | 2 | smooth, romantic | desire
    You'll Think of Me | 2002 | Golden Road | 2 | bittersweet, sad | heartbreak
- name: Carrie Underwood
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop, contemporary country]
  moods: [passionate, confident]
  sound: roof-raising belting about faith and payback
  kin: [Miranda Lambert, Shania Twain, Reba McEntire, Maren Morris, Lady A, Kelly Clarkson, Hailey Whitters, Brandy Clark]
  tracks: |
    Before He Cheats | 2005 | Some Hearts | 4 | angry, confident | revenge
    Jesus, Take the Wheel | 2005 | Some Hearts | 2 | spiritual, uplifting | faith
    Blown Away | 2012 | Blown Away | 4 | dark, epic | revenge
    Church Bells | 2015 | Storyteller | 4 | dark, anthemic | revenge, storytelling
- name: Miranda Lambert
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, contemporary country, country rock]
  moods: [rebellious, tender]
  sound: gasoline-and-matches Texas sass beside bruised, honest ballads
  kin: [Ashley Monroe, Ashley McBryde, Kacey Musgraves, Lainey Wilson, The Chicks, Brandy Clark]
  tracks: |
    The House That Built Me | 2009 | Revolution | 1 | nostalgic, tender | home, family
    Mama's Broken Heart | 2011 | Four the Record | 4 | rebellious, playful | heartbreak
    Bluebird | 2019 | Wildcard | 3 | hopeful, mellow | perseverance
    Gunpowder & Lead | 2007 | Crazy Ex-Girlfriend | 4 | angry, rebellious | revenge
    Tin Man | 2016 | The Weight of These Wings | 1 | sad, sparse | heartbreak
- name: Eric Church
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country rock, contemporary country]
  moods: [nostalgic, rebellious]
  sound: aviator-shaded heartland rock for record collectors
  kin: [Chris Stapleton, Luke Combs, Ashley McBryde, Morgan Wallen, Hank Williams Jr., Bruce Springsteen]
  tracks: |
    Springsteen | 2011 | Chief | 3 | nostalgic, warm | music, summer
    Drink in My Hand | 2011 | Chief | 4 | happy, anthemic | drinking, work
    Record Year | 2015 | Mr. Misunderstood | 3 | bittersweet, warm | music, heartbreak
- name: Luke Bryan
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, bro-country]
  moods: [happy, danceable]
  sound: grinning tailgate anthems with a hip-shaking beat
  kin: [Kenny Chesney, Morgan Wallen, Keith Urban, Tim McGraw, Luke Combs, Zac Brown Band, Hailey Whitters]
  tracks: |
    Country Girl (Shake It for Me) | 2011 | Tailgates & Tanlines | 4 | danceable, playful | dancing, party
    Play It Again | 2013 | Crash My Party | 3 | romantic, sunny | music, love
    Drink a Beer | 2013 | Crash My Party | 1 | sad, reflective | grief
- name: Zac Brown Band
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country rock, contemporary country]
  moods: [sunny, warm]
  sound: beach-ready harmonies with jam-band picking
  kin: [Kenny Chesney, Jimmy Buffett, Alabama, Chris Stapleton, James Taylor, Dave Matthews Band, Blackberry Smoke, Ashley McBryde]
  tracks: |
    Chicken Fried | 2008 | The Foundation | 3 | happy, warm | home
    Knee Deep | 2010 | You Get What You Give | 3 | sunny, happy | sea, summer | with Jimmy Buffett
    Colder Weather | 2010 | You Get What You Give | 2 | sad, passionate | road, winter
    Toes | 2008 | The Foundation | 3 | sunny, funny | travel, drinking | explicit
- name: Chris Stapleton
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country soul, southern rock, outlaw country]
  moods: [passionate, raw, warm]
  sound: a scorched soul holler over slow, bluesy guitar
  kin: [The SteelDrivers, Sturgill Simpson, Tyler Childers, Jason Isbell, Eric Church, Waylon Jennings, Blackberry Smoke]
  tracks: |
    Tennessee Whiskey | 2015 | Traveller | 2 | romantic, smooth, passionate | love, drinking
    You Should Probably Leave | 2020 | Starting Over | 2 | smooth, sensual | desire
    Starting Over | 2020 | Starting Over | 3 | hopeful, warm | love, road
    White Horse | 2023 | Higher | 4 | anthemic, passionate | love
    Broken Halos | 2017 | From A Room: Volume 1 | 2 | spiritual, bittersweet | grief
    Parachute | 2015 | Traveller | 4 | passionate, energetic | love
    Daddy Doesn't Pray Anymore | 2015 | Traveller | 1 | sad, sparse | grief, family | deep
    Death Row | 2017 | From A Room: Volume 1 | 2 | dark, sparse | crime | deep
- name: Luke Combs
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country, country rock]
  moods: [warm, anthemic]
  sound: a burly everyman roar on beer songs and devoted ballads
  kin: [Eric Church, Morgan Wallen, Brooks & Dunn, Chris Stapleton, Lainey Wilson, Garth Brooks, Blackberry Smoke, Ashley McBryde]
  tracks: |
    Fast Car | 2023 | Gettin' Old | 3 | bittersweet, hopeful | road, freedom
    Beautiful Crazy | 2018 | | 2 | romantic, tender | love
    When It Rains It Pours | 2017 | This One's for You | 3 | funny, happy | heartbreak
    Beer Never Broke My Heart | 2019 | What You See Is What You Get | 4 | anthemic, confident | drinking
    Hurricane | 2016 | This One's for You | 3 | passionate, anthemic | heartbreak
- name: Morgan Wallen
  country: US
  language: en
  voice: male
  fame: 5
  genres: [country, country pop, contemporary country, bro-country]
  moods: [bittersweet, nocturnal]
  sound: raspy Tennessee regrets over guitar loops and trap drums
  kin: [Luke Combs, Eric Church, Zach Bryan, Luke Bryan, Shaboozey, Megan Moroney, Blackberry Smoke, Ashley McBryde]
  tracks: |
    Last Night | 2023 | One Thing at a Time | 3 | bittersweet, groovy | drinking, heartbreak | explicit
    Whiskey Glasses | 2018 | If I Know Me | 3 | anthemic, bittersweet | drinking, heartbreak
    Wasted on You | 2021 | Dangerous: The Double Album | 2 | melancholic, nocturnal | heartbreak, drinking
    You Proof | 2022 | One Thing at a Time | 3 | groovy, bittersweet | drinking
    Sand in My Boots | 2021 | Dangerous: The Double Album | 2 | nostalgic, sad | summer, heartbreak
    7 Summers | 2020 | Dangerous: The Double Album | 3 | nostalgic, mellow | summer, longing
    Chasin' You | 2018 | If I Know Me | 3 | nostalgic,bittersweet | longing
    Quittin' Time | 2021 | Dangerous: The Double Album | 2 | reflective, sparse | farewell | deep
- name: Zach Bryan
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, americana, red dirt, singer-songwriter]
  moods: [raw, passionate, melancholic]
  sound: rough-cut diary songs shouted like campfire confessions
  kin: [Tyler Childers, Turnpike Troubadours, Jason Isbell, Colter Wall, Noah Kahan, John Moreland, Arlo McKinley]
  tracks: |
    Something in the Orange | 2022 | American Heartbreak | 2 | sad, raw | heartbreak
    I Remember Everything | 2023 | Zach Bryan | 2 | melancholic, nostalgic | heartbreak, drinking | with Kacey Musgraves; voice mixed
    Heading South | 2019 | Elisabeth | 3 | raw, passionate | self-belief
    Pink Skies | 2024 | The Great American Bar Scene | 2 | bittersweet, warm | grief, family
    Oklahoma Smokeshow | 2022 | Summertime Blues | 3 | passionate, bittersweet | longing
    Revival | 2020 | Elisabeth | 4 | anthemic, raw | drinking, friendship
    Sun to Me | 2022 | American Heartbreak | 2 | tender,warm | love
    Billy Stay | 2022 | American Heartbreak | 2 | sad, tender | love, death | deep
- name: Kacey Musgraves
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop, folk pop, singer-songwriter]
  moods: [mellow, dreamy, warm]
  sound: dry small-town wit floating in soft, cosmic country pop
  kin: [Maren Morris, Brandy Clark, Ashley Monroe, Miranda Lambert, Megan Moroney, Hailey Whitters, Dolly Parton]
  tracks: |
    Slow Burn | 2018 | Golden Hour | 2 | dreamy, mellow | identity
    Rainbow | 2018 | Golden Hour | 1 | hopeful, tender | perseverance, rain
    Butterflies | 2018 | Golden Hour | 3 | romantic, sunny | love
    Follow Your Arrow | 2013 | Same Trailer Different Park | 3 | playful, uplifting | self-belief
    High Horse | 2018 | Golden Hour | 4 | danceable, confident | | genre disco
    Merry Go 'Round | 2012 | Same Trailer Different Park | 2 | melancholic, reflective | home
    Deeper Well | 2024 | Deeper Well | 2 | calm, reflective | growing up
    Late to the Party | 2015 | Pageant Material | 2 | romantic, mellow | love | deep
- name: Lainey Wilson
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, contemporary country, country rock]
  moods: [confident, warm]
  sound: a thick Louisiana drawl over bell-bottomed seventies grooves
  kin: [Miranda Lambert, Ashley McBryde, Megan Moroney, Hailey Whitters, Luke Combs, Dolly Parton]
  tracks: |
    Watermelon Moonshine | 2022 | Bell Bottom Country | 2 | nostalgic, warm | love, summer
    Heart Like a Truck | 2022 | Bell Bottom Country | 3 | hopeful, passionate | perseverance
    Things a Man Oughta Know | 2019 | | 2 | reflective, bittersweet | love
- name: Maren Morris
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, country pop, pop]
  moods: [confident, warm]
  sound: Texas country with an R&B singer's swing
  kin: [Kacey Musgraves, Miranda Lambert, Caitlyn Smith, Brandi Carlile, Lady A, The Chicks]
  tracks: |
    The Bones | 2019 | Girl | 3 | warm, romantic | love
    My Church | 2016 | Hero | 3 | uplifting, anthemic | music, road
    80s Mercedes | 2016 | Hero | 4 | sunny, confident | road
- name: Shaboozey
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country rap, americana]
  moods: [anthemic, bittersweet]
  sound: hand-clapping barroom folk with a rapper's cadence
  kin: [Zach Bryan, Morgan Wallen, Luke Combs, Orville Peck, Post Malone, Charley Crockett]
  tracks: |
    A Bar Song (Tipsy) | 2024 | Where I've Been, Isn't Where I'm Going | 4 | anthemic, danceable | drinking, party | explicit
    Good News | 2024 | | 3 | bittersweet, anthemic | drinking, perseverance
    Let It Burn | 2023 | Where I've Been, Isn't Where I'm Going | 3 | hopeful, warm | heartbreak
- name: Ashley McBryde
  country: US
  language: en
  voice: female
  fame: 2
  genres: [country, country rock, singer-songwriter]
  moods: [raw, warm]
  sound: tattooed dive-bar realism in a big Arkansas voice
  kin: [Brandy Clark, Miranda Lambert, Eric Church, Lainey Wilson, Hailey Whitters]
  tracks: |
    One Night Standards | 2019 | Never Will | 3 | bittersweet, confident | desire
    Girl Goin' Nowhere | 2018 | Girl Going Nowhere | 1 | tender, triumphant | self-belief
    Light On in the Kitchen | 2023 | The Devil I Know | 2 | warm, tender | family
- name: Brandy Clark
  country: US
  language: en
  voice: female
  fame: 2
  genres: [country, americana, singer-songwriter]
  moods: [funny, bittersweet]
  sound: sharp, compassionate sketches of small-town women at their limit
  kin: [Kacey Musgraves, Ashley McBryde, Ashley Monroe, Brandi Carlile, Hailey Whitters]
  tracks: |
    Stripes | 2013 | 12 Stories | 3 | funny, confident | revenge
    Hold My Hand | 2013 | 12 Stories | 1 | tender, sad | love
    Dear Insecurity | 2023 | Brandy Clark | 1 | tender, reflective | mental health | with Brandi Carlile
- name: Hailey Whitters
  country: US
  language: en
  voice: female
  fame: 2
  genres: [country, contemporary country, neotraditional country]
  moods: [warm, playful]
  sound: fiddle-bright postcards from Iowa corn country
  kin: [Kacey Musgraves, Lainey Wilson, Brandy Clark, The Chicks, Ashley McBryde]
  tracks: |
    Everything She Ain't | 2022 | Raised | 3 | playful, sunny | love
    Ten Year Town | 2019 | The Dream | 1 | reflective, melancholic | perseverance, music
    Janice at the Hotel Bar | 2020 | The Dream | 2 | warm, reflective | storytelling
- name: Midland
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country, honky-tonk]
  moods: [smooth, playful]
  sound: rhinestone-suited cheating songs with seventies California harmonies
  kin: [George Strait, Dwight Yoakam, Gary Stewart, Eagles, Zach Top, Brooks & Dunn]
  tracks: |
    Drinkin' Problem | 2016 | On the Rocks | 2 | smooth, mellow | drinking
    Burn Out | 2017 | On the Rocks | 2 | melancholic, smooth | heartbreak
    Mr. Lonely | 2019 | Let It Roll | 4 | playful, danceable | party
- name: Zach Top
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country, honky-tonk]
  moods: [warm, playful]
  sound: note-perfect nineties twang with hot bluegrass-trained picking
  kin: [Keith Whitley, George Strait, Alan Jackson, Randy Travis, Midland, Jesse Daniel]
  tracks: |
    I Never Lie | 2024 | Cold Beer & Country Music | 2 | bittersweet, smooth | heartbreak
    Sounds Like the Radio | 2024 | Cold Beer & Country Music | 4 | happy, danceable | music
    Use Me | 2024 | Cold Beer & Country Music | 2 | tender, lonely | desire
- name: Alabama
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country pop, country rock]
  moods: [warm, nostalgic]
  sound: cousinly harmonies and fiddle breakdowns with arena polish
  kin: [Brooks & Dunn, The Charlie Daniels Band, Zac Brown Band, Kenny Rogers, Alan Jackson, Eagles]
  tracks: |
    Dixieland Delight | 1983 | The Closer You Get... | 3 | happy, warm | love, road
    Mountain Music | 1982 | Mountain Music | 4 | happy, nostalgic | music, home
    Song of the South | 1988 | Southern Star | 4 | anthemic, nostalgic | history
- name: Keith Whitley
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country, honky-tonk]
  moods: [tender, sad]
  sound: a soft, aching Kentucky baritone raised on bluegrass
  kin: [Randy Travis, Lefty Frizzell, George Strait, Alan Jackson, Zach Top, George Jones]
  tracks: |
    When You Say Nothing at All | 1988 | Don't Close Your Eyes | 2 | romantic, tender | love
    Don't Close Your Eyes | 1988 | Don't Close Your Eyes | 2 | sad, tender | longing
    I'm No Stranger to the Rain | 1988 | Don't Close Your Eyes | 2 | reflective, hopeful | perseverance, rain
- name: Lady A
  aliases: [Lady Antebellum]
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [country, country pop, soft rock]
  moods: [romantic, bittersweet]
  sound: polished his-and-hers duets for late-night second thoughts
  kin: [Keith Urban, Carrie Underwood, Maren Morris, Tim McGraw, Shania Twain]
  tracks: |
    Need You Now | 2009 | Need You Now | 3 | lonely, passionate | longing, night
    Just a Kiss | 2011 | Own the Night | 2 | romantic, tender | love
    Bartender | 2014 | 747 | 4 | confident, danceable | drinking
- name: Caitlyn Smith
  country: US
  language: en
  voice: female
  fame: 1
  genres: [country, country pop, singer-songwriter]
  moods: [passionate, melancholic]
  sound: a Music Row writer's own songs, sung with rafter-shaking soul
  kin: [Maren Morris, Brandi Carlile, Ashley Monroe, Chris Stapleton, Patty Griffin]
  tracks: |
    This Town Is Killing Me | 2018 | Starfire | 1 | sad, sparse | music, city
    Tacoma | 2018 | Starfire | 2 | passionate, sad | heartbreak, road
    Starfire | 2018 | Starfire | 4 | uplifting, confident | self-belief
- name: Ashley Monroe
  country: US
  language: en
  voice: female
  fame: 2
  genres: [country, americana, neotraditional country]
  moods: [tender, melancholic]
  sound: a fluttering East Tennessee soprano, wounded and a little wicked
  kin: [Miranda Lambert, Kacey Musgraves, Dolly Parton, Brandy Clark, Margo Price]
  tracks: |
    Like a Rose | 2013 | Like a Rose | 2 | tender, hopeful | perseverance
    The Blade | 2015 | The Blade | 2 | sad, tender | heartbreak
    Hands on You | 2018 | Sparrow | 2 | sensual, lush | desire
- name: Megan Moroney
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, country pop, contemporary country]
  moods: [bittersweet, playful]
  sound: raspy, eye-rolling diary entries about bad boyfriends
  kin: [Kacey Musgraves, Lainey Wilson, Miranda Lambert, Hailey Whitters, Morgan Wallen]
  tracks: |
    Tennessee Orange | 2022 | Lucky | 2 | romantic, tender | love
    Am I Okay? | 2024 | Am I Okay? | 4 | happy, playful | love
    I'm Not Pretty | 2023 | Lucky | 3 | playful, confident | self-belief
- name: Faith Hill
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop]
  moods: [romantic, uplifting]
  sound: glossy, big-voiced songs of being swept away
  kin: [Shania Twain, Martina McBride, Tim McGraw, LeAnn Rimes, Carrie Underwood, Reba McEntire, The Chicks, Caitlyn Smith]
  tracks: |
    Breathe | 1999 | Breathe | 2 | romantic | love
    This Kiss | 1998 | Faith | 4 | happy | love
    Where Are You Christmas | 2000 | | 2 | hopeful | christmas | from How the Grinch Stole Christmas
- name: Martina McBride
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, country pop]
  moods: [passionate, uplifting]
  sound: a huge soprano on stories of women's resolve
  kin: [Faith Hill, Reba McEntire, Carrie Underwood, LeAnn Rimes, Shania Twain, The Judds, The Chicks]
  tracks: |
    Independence Day | 1993 | The Way That I Am | 4 | passionate | freedom
    A Broken Wing | 1997 | Evolution | 2 | passionate | freedom
    This One's for the Girls | 2003 | Martina | 4 | uplifting | self-belief
- name: LeAnn Rimes
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, country pop]
  moods: [passionate, romantic]
  sound: a yodelling prodigy turned power balladeer
  kin: [Faith Hill, Martina McBride, Shania Twain, Patsy Cline, Carrie Underwood, Céline Dion, Kelly Clarkson, Ashley Monroe]
  tracks: |
    How Do I Live | 1997 | | 2 | passionate | love
    Can't Fight the Moonlight | 2000 | Coyote Ugly | 4 | danceable | love | from Coyote Ugly
    Blue | 1996 | Blue | 2 | lonely | heartbreak
- name: The Judds
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, neotraditional country]
  moods: [warm, nostalgic]
  sound: mother-daughter harmonies over bluesy acoustic guitars
  kin: [Reba McEntire, Randy Travis, The Chicks, Dolly Parton, Martina McBride, Emmylou Harris, Alabama]
  tracks: |
    Why Not Me | 1984 | Why Not Me | 3 | warm | longing
    Grandpa (Tell Me 'Bout the Good Old Days) | 1985 | Rockin' with the Rhythm | 2 | nostalgic | family
    Love Can Build a Bridge | 1990 | Love Can Build a Bridge | 2 | hopeful | love
- name: Rascal Flatts
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop]
  moods: [uplifting, romantic]
  sound: high, curling harmonies on tear-jerking anthems
  kin: [Lady A, Dan + Shay, Keith Urban, Tim McGraw, Carrie Underwood, Kenny Chesney, Alabama]
  tracks: |
    Life Is a Highway | 2006 | Cars | 4 | uplifting | road | from Cars
    Bless the Broken Road | 2004 | Feels Like Today | 2 | romantic | love, wedding
    What Hurts the Most | 2006 | Me and My Gang | 3 | sad | heartbreak
- name: Brad Paisley
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country, neotraditional country]
  moods: [funny, warm]
  sound: wry jokes and blistering Telecaster picking
  kin: [Alan Jackson, Keith Urban, Blake Shelton, Tim McGraw, Vince Gill, George Strait, Kenny Chesney, Jesse Daniel]
  tracks: |
    Whiskey Lullaby | 2003 | Mud on the Tires | 1 | sad | drinking, death | with Alison Krauss
    She's Everything | 2005 | Time Well Wasted | 2 | romantic | love
    Mud on the Tires | 2003 | Mud on the Tires | 3 | warm | road
- name: Blake Shelton
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country]
  moods: [warm, confident]
  sound: easy Oklahoma charm on barroom and back-porch songs
  kin: [Luke Bryan, Brad Paisley, Dierks Bentley, Jason Aldean, Tim McGraw, Toby Keith, Miranda Lambert]
  tracks: |
    God's Country | 2019 | Fully Loaded: God's Country | 4 | dark, anthemic | faith
    Honey Bee | 2011 | Red River Blue | 3 | happy | love
    Austin | 2001 | Blake Shelton | 2 | tender | storytelling
- name: Jason Aldean
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, contemporary country, bro-country, country rock]
  moods: [confident, anthemic]
  sound: hard-rock guitars on dirt-road pride
  kin: [Luke Bryan, Florida Georgia Line, Eric Church, Blake Shelton, Morgan Wallen, Luke Combs, Dierks Bentley]
  tracks: |
    Dirt Road Anthem | 2010 | My Kinda Party | 3 | nostalgic | road
    Big Green Tractor | 2009 | Wide Open | 2 | romantic | love
    She's Country | 2008 | Wide Open | 4 | energetic
- name: Florida Georgia Line
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, bro-country]
  moods: [sunny, happy]
  sound: tailgate hooks with hip hop cadences
  kin: [Luke Bryan, Jason Aldean, Sam Hunt, Morgan Wallen, Thomas Rhett, Blake Shelton, Dan + Shay]
  tracks: |
    Cruise | 2012 | Here's to the Good Times | 3 | sunny | road, summer
    H.O.L.Y. | 2016 | Dig Your Roots | 2 | romantic | love
    This Is How We Roll | 2013 | | 3 | confident | party | with Luke Bryan
- name: Sam Hunt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country pop, bro-country]
  moods: [smooth, romantic]
  sound: half-spoken small-town flirting over R&B beats
  kin: [Thomas Rhett, Florida Georgia Line, Morgan Wallen, Dan + Shay, Luke Bryan, Keith Urban, Maren Morris]
  tracks: |
    Body Like a Back Road | 2017 | Southside | 3 | sunny | desire
    Take Your Time | 2014 | Montevallo | 2 | romantic | desire
    House Party | 2014 | Montevallo | 4 | happy | party
- name: Thomas Rhett
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country pop]
  moods: [warm, romantic]
  sound: contented-husband songs with a soul-pop bounce
  kin: [Sam Hunt, Dan + Shay, Luke Bryan, Florida Georgia Line, Blake Shelton, Keith Urban, Luke Combs]
  tracks: |
    Die a Happy Man | 2015 | Tangled Up | 2 | romantic | love
    Marry Me | 2017 | Life Changes | 2 | sad | wedding
    Life Changes | 2017 | Life Changes | 3 | happy | family
- name: Dan + Shay
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country pop]
  moods: [romantic, tender]
  sound: high, polished ballads made for first dances
  kin: [Rascal Flatts, Thomas Rhett, Lady A, Sam Hunt, Keith Urban, Florida Georgia Line, Maren Morris]
  tracks: |
    Tequila | 2018 | Dan + Shay | 2 | bittersweet | drinking, heartbreak
    Speechless | 2018 | Dan + Shay | 2 | romantic | wedding
    10,000 Hours | 2019 | Good Things | 3 | romantic | love | with Justin Bieber
- name: Dierks Bentley
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, contemporary country]
  moods: [playful, warm]
  sound: gravelly rambling songs with bluegrass roots
  kin: [Eric Church, Blake Shelton, Brad Paisley, Jason Aldean, Kenny Chesney, Luke Bryan, Zac Brown Band]
  tracks: |
    Drunk on a Plane | 2014 | Riser | 3 | funny | drinking
    What Was I Thinkin' | 2003 | Dierks Bentley | 4 | playful | storytelling
    I Hold On | 2013 | Riser | 3 | reflective | family
- name: Darius Rucker
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, contemporary country]
  moods: [warm, happy]
  sound: a comfortable baritone counting its blessings
  kin: [Hootie & The Blowfish, Zac Brown Band, Kenny Chesney, Brad Paisley, Lady A, Tim McGraw, Old Crow Medicine Show]
  tracks: |
    Wagon Wheel | 2013 | True Believers | 3 | happy | road
    Alright | 2008 | Learn to Live | 3 | happy | love
    It Won't Be Like This for Long | 2008 | Learn to Live | 2 | tender | family
- name: Vince Gill
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country]
  moods: [tender, sad]
  sound: a high lonesome tenor and tasteful picking
  kin: [Alan Jackson, Alison Krauss, Randy Travis, George Strait, Brad Paisley, Keith Whitley, Eagles]
  tracks: |
    Go Rest High on That Mountain | 1994 | When Love Finds You | 1 | spiritual, sad | grief
    When I Call Your Name | 1989 | When I Call Your Name | 2 | lonely | heartbreak
    I Still Believe in You | 1992 | I Still Believe in You | 2 | tender | love
- name: Josh Turner
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, neotraditional country]
  moods: [warm, romantic]
  sound: a cellar-deep bass voice on courting and gospel songs
  kin: [Randy Travis, Alan Jackson, George Strait, Don Williams, Johnny Cash, Brad Paisley, Zach Top]
  tracks: |
    Your Man | 2005 | Your Man | 3 | sensual | desire
    Would You Go with Me | 2006 | Your Man | 3 | happy | love
    Long Black Train | 2003 | Long Black Train | 3 | spiritual | faith
