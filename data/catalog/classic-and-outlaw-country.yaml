- name: Johnny Cash
  aliases: [The Man in Black]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [country, outlaw country, rockabilly, americana, classic country]
  moods: [dark, raw, reflective]
  sound: a granite baritone over a boom-chicka-boom freight-train beat
  kin: [Waylon Jennings, Merle Haggard, Kris Kristofferson, Willie Nelson, Hank Williams, Marty Robbins, Colter Wall, Billy Joe Shaver, Sanford Clark]
  tracks: |
    Hurt | 2002 | American IV: The Man Comes Around | 2 | sad, dark | death, addiction
    Ring of Fire | 1963 | | 3 | passionate, confident | love
    Folsom Prison Blues | 1955 | | 4 | raw, rebellious | crime
    I Walk the Line | 1956 | | 3 | romantic, sparse | love
    God's Gonna Cut You Down | 2006 | American V: A Hundred Highways | 3 | dark, spiritual | faith
    Jackson | 1967 | | 4 | playful, energetic | love | with June Carter Cash; voice mixed
    A Boy Named Sue | 1969 | At San Quentin | 3 | funny, raw | storytelling, family
    I See a Darkness | 2000 | American III: Solitary Man | 1 | dark, tender | friendship, mental health | deep
    Dark as the Dungeon | 1968 | At Folsom Prison | 2 | dark, sparse | work | deep
- name: Hank Williams
  aliases: [Hank Williams Sr.]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, honky-tonk, traditional country]
  moods: [lonely, raw, playful]
  sound: a keening Alabama moan with fiddle and steel guitar
  kin: [Lefty Frizzell, Jimmie Rodgers, George Jones, The Louvin Brothers, Johnny Cash, Nick Shoulders]
  tracks: |
    Hey, Good Lookin' | 1951 | | 3 | playful, happy | desire
    I'm So Lonesome I Could Cry | 1949 | | 1 | lonely, sad | loneliness
    Your Cheatin' Heart | 1953 | | 2 | sad, bittersweet | heartbreak
    Jambalaya (On the Bayou) | 1952 | | 3 | happy, danceable | party
    I Saw the Light | 1948 | | 4 | uplifting, spiritual | faith
- name: Patsy Cline
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, nashville sound, traditional country]
  moods: [sad, romantic, smooth]
  sound: a rich, sobbing contralto on velvet Nashville torch songs
  kin: [Loretta Lynn, Tammy Wynette, Brenda Lee, Sammi Smith, Wanda Jackson, Sierra Ferrell]
  tracks: |
    Crazy | 1961 | Showcase | 1 | sad, smooth | heartbreak
    Walkin' After Midnight | 1957 | Patsy Cline | 3 | nocturnal, lonely | night, longing
    I Fall to Pieces | 1961 | Showcase | 2 | sad, smooth | heartbreak
    She's Got You | 1962 | Sentimentally Yours | 2 | sad, tender | heartbreak
    Strange | 1962 | Sentimentally Yours | 2 | bittersweet, dreamy | heartbreak | deep
- name: Dolly Parton
  aliases: [Dolly]
  country: US
  language: en
  voice: female
  fame: 5
  genres: [country, country pop, singer-songwriter, classic country]
  moods: [warm, tender, uplifting]
  sound: a sparkling mountain soprano telling shrewd, big-hearted stories
  kin: [Loretta Lynn, Emmylou Harris, Tammy Wynette, Kenny Rogers, Linda Ronstadt, Kacey Musgraves, Ashley Monroe]
  tracks: |
    Jolene | 1973 | Jolene | 3 | tense, melancholic | love
    9 to 5 | 1980 | 9 to 5 and Odd Jobs | 4 | energetic, uplifting | work | from 9 to 5
    I Will Always Love You | 1974 | Jolene | 1 | tender, bittersweet | farewell, love
    Here You Come Again | 1977 | Here You Come Again | 3 | sunny, bittersweet | love
    Coat of Many Colors | 1971 | Coat of Many Colors | 2 | warm, nostalgic | family
    Hard Candy Christmas | 1982 | | 2 | bittersweet, hopeful | christmas, perseverance
    The Grass Is Blue | 1999 | The Grass Is Blue | 1 | sad, tender | heartbreak | deep; genre bluegrass
    Down from Dover | 1970 | The Fairest of Them All | 2 | sad, dark | storytelling, grief | deep
- name: Willie Nelson
  country: US
  language: en
  voice: male
  fame: 5
  genres: [country, outlaw country, singer-songwriter, progressive country]
  moods: [mellow, warm, reflective]
  sound: behind-the-beat phrasing and jazzy runs on a battered nylon-string guitar
  kin: [Waylon Jennings, Merle Haggard, Kris Kristofferson, Johnny Cash, Billy Joe Shaver, Roger Miller]
  tracks: |
    On the Road Again | 1980 | Honeysuckle Rose | 4 | happy, warm | road, friendship
    Always on My Mind | 1982 | Always on My Mind | 1 | tender, sad | love
    Blue Eyes Crying in the Rain | 1975 | Red Headed Stranger | 1 | sparse, sad | heartbreak, rain
    Whiskey River | 1973 | Shotgun Willie | 3 | groovy, bittersweet | drinking
    Georgia on My Mind | 1978 | Stardust | 1 | nostalgic, mellow | home
    Pretty Paper | 1964 | | 2 | tender, bittersweet | christmas
    Hands on the Wheel | 1975 | Red Headed Stranger | 1 | tender, reflective | love | deep
    I Never Cared for You | 1998 | Teatro | 3 | atmospheric, dark | heartbreak | deep
- name: Waylon Jennings
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, outlaw country, country rock]
  moods: [confident, rebellious]
  sound: a leathery baritone over phased Telecaster and a thumping beat
  kin: [Willie Nelson, Billy Joe Shaver, Merle Haggard, Johnny Cash, Hank Williams Jr., Sturgill Simpson]
  tracks: |
    Luckenbach, Texas (Back to the Basics of Love) | 1977 | Ol' Waylon | 2 | warm, nostalgic | love, home
    Mammas Don't Let Your Babies Grow Up to Be Cowboys | 1978 | Waylon & Willie | 3 | warm, bittersweet | family | with Willie Nelson
    Are You Sure Hank Done It This Way | 1975 | Dreaming My Dreams | 3 | groovy, rebellious | music
    I'm a Ramblin' Man | 1974 | The Ramblin' Man | 4 | confident, groovy | road
    Dreaming My Dreams with You | 1975 | Dreaming My Dreams | 1 | tender, sad | heartbreak
- name: Merle Haggard
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, bakersfield sound, honky tonk, outlaw country, classic country]
  moods: [reflective, warm]
  sound: supple, plain-spoken songs of prison, pride and hard work
  kin: [Buck Owens, George Jones, Waylon Jennings, Lefty Frizzell, Willie Nelson, Wynn Stewart]
  tracks: |
    Mama Tried | 1968 | Mama Tried | 3 | bittersweet, warm | crime, family
    Okie from Muskogee | 1969 | | 2 | playful, warm | home
    I Think I'll Just Stay Here and Drink | 1980 | Back to the Barrooms | 3 | groovy, confident | drinking
    Silver Wings | 1969 | A Portrait of Merle Haggard | 2 | sad, tender | farewell
    If We Make It Through December | 1973 | | 2 | bittersweet, hopeful | christmas, money
- name: George Jones
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, honky-tonk, traditional country]
  moods: [sad, passionate]
  sound: clenched, swooping phrasing that wrings out every syllable
  kin: [Tammy Wynette, Merle Haggard, Lefty Frizzell, Johnny Paycheck, Conway Twitty, Hank Williams]
  tracks: |
    He Stopped Loving Her Today | 1980 | I Am What I Am | 1 | sad, lush | death, love
    White Lightning | 1959 | | 4 | funny, energetic | drinking
    The Grand Tour | 1974 | The Grand Tour | 1 | sad, lonely | heartbreak, home
    She Thinks I Still Care | 1962 | | 2 | sad, bittersweet | heartbreak
    The Race Is On | 1964 | | 4 | playful, energetic | heartbreak
- name: Loretta Lynn
  country: US
  language: en
  voice: female
  fame: 4
  genres: [country, honky-tonk, traditional country]
  moods: [confident, playful]
  sound: blunt Kentucky warnings to cheating husbands and their girlfriends
  kin: [Tammy Wynette, Dolly Parton, Patsy Cline, Conway Twitty, Margo Price, Kelsey Waldon]
  tracks: |
    Coal Miner's Daughter | 1970 | Coal Miner's Daughter | 3 | nostalgic, warm | family, home
    You Ain't Woman Enough | 1966 | You Ain't Woman Enough | 3 | confident, playful | love
    Fist City | 1968 | Fist City | 4 | confident, funny | revenge
    The Pill | 1975 | Back to the Country | 3 | rebellious, funny | freedom
    Portland, Oregon | 2004 | Van Lear Rose | 4 | raw, passionate | drinking | with Jack White; voice mixed
- name: Tammy Wynette
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, nashville sound, traditional country]
  moods: [sad, passionate]
  sound: domestic heartbreak with a teardrop catch in every line
  kin: [George Jones, Loretta Lynn, Dolly Parton, Patsy Cline, Sammi Smith, Reba McEntire]
  tracks: |
    Stand by Your Man | 1968 | Stand by Your Man | 3 | passionate, anthemic | love
    D-I-V-O-R-C-E | 1968 | D-I-V-O-R-C-E | 2 | sad, tender | heartbreak, family
    Your Good Girl's Gonna Go Bad | 1967 | Your Good Girl's Gonna Go Bad | 3 | playful, confident | revenge
- name: Marty Robbins
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, western, traditional country]
  moods: [cinematic, warm]
  sound: smooth-sung gunfighter ballads with Spanish guitar
  kin: [Johnny Cash, Colter Wall, Roger Miller, Glen Campbell, Lefty Frizzell, Sanford Clark]
  tracks: |
    Big Iron | 1959 | Gunfighter Ballads and Trail Songs | 3 | cinematic, confident | storytelling, crime | from Fallout: New Vegas
    El Paso | 1959 | Gunfighter Ballads and Trail Songs | 3 | cinematic, romantic | storytelling, death
    The Master's Call | 1959 | Gunfighter Ballads and Trail Songs | 3 | epic, spiritual | faith
- name: Buck Owens
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, bakersfield sound, honky tonk, classic country]
  moods: [playful, energetic]
  sound: trebly Telecasters and high harmony at freight-train pace
  kin: [Merle Haggard, Dwight Yoakam, Wynn Stewart, George Jones, Jesse Daniel, Roger Miller]
  tracks: |
    Act Naturally | 1963 | | 3 | playful, funny | heartbreak
    I've Got a Tiger by the Tail | 1964 | | 4 | energetic, playful | love
    Together Again | 1964 | | 2 | tender, bittersweet | love
- name: Glen Campbell
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, pop, nashville sound]
  moods: [lush, bittersweet]
  sound: a clear tenor crossing wide, orchestrated American landscapes
  kin: [Bobbie Gentry, Kenny Rogers, John Denver, John Hartford, Neil Diamond, Mickey Newbury]
  tracks: |
    Rhinestone Cowboy | 1975 | Rhinestone Cowboy | 3 | uplifting, anthemic | perseverance
    Wichita Lineman | 1968 | Wichita Lineman | 2 | lonely, lush | longing, work
    Southern Nights | 1977 | Southern Nights | 3 | happy, groovy | night | from Guardians of the Galaxy Vol. 2
    Gentle on My Mind | 1967 | Gentle on My Mind | 3 | warm, nostalgic | road, love
- name: Kenny Rogers
  country: US
  language: en
  voice: male
  fame: 4
  genres: [country, country pop, soft rock]
  moods: [warm, romantic]
  sound: husky, grandfatherly story songs and soft-focus duets
  kin: [Dolly Parton, Glen Campbell, Don Williams, John Denver, Alabama, Conway Twitty, Mickey Newbury, Steve Young]
  tracks: |
    The Gambler | 1978 | The Gambler | 3 | warm, reflective | storytelling
    Islands in the Stream | 1983 | Eyes That See in the Dark | 3 | happy, romantic | love | with Dolly Parton; voice mixed
    Lucille | 1977 | Kenny Rogers | 2 | sad, warm | heartbreak, storytelling
    Lady | 1980 | Greatest Hits | 1 | romantic, tender | love
- name: John Denver
  country: US
  language: en
  voice: male
  fame: 5
  genres: [country, folk, singer-songwriter, folk pop, country folk]
  moods: [warm, uplifting, nostalgic]
  sound: clear, open-air hymns to mountains and going home
  kin: [Jim Croce, Gordon Lightfoot, James Taylor, Glen Campbell, "Peter, Paul and Mary", Don Williams, Mickey Newbury, Steve Young]
  tracks: |
    Take Me Home, Country Roads | 1971 | Poems, Prayers & Promises | 3 | nostalgic, anthemic | home, road
    Annie's Song | 1974 | Back Home Again | 2 | romantic, tender | love
    Rocky Mountain High | 1972 | Rocky Mountain High | 3 | uplifting, warm | nature
    Thank God I'm a Country Boy | 1974 | Back Home Again | 4 | happy, danceable | home
    Sunshine on My Shoulders | 1971 | Poems, Prayers & Promises | 1 | calm, tender | nature
    Leaving on a Jet Plane | 1969 | Rhymes & Reasons | 2 | bittersweet,tender | farewell,travel
    Back Home Again | 1974 | Back Home Again | 2 | warm,nostalgic | home
    This Old Guitar | 1974 | Back Home Again | 1 | nostalgic, tender | music | deep
- name: Kris Kristofferson
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, outlaw country, singer-songwriter]
  moods: [reflective, lonely]
  sound: a scholar's hangover poetry in a gravelly croak
  kin: [Willie Nelson, Johnny Cash, Mickey Newbury, Billy Joe Shaver, John Prine, Guy Clark]
  tracks: |
    Sunday Mornin' Comin' Down | 1970 | Kristofferson | 2 | lonely, reflective | drinking, morning
    Help Me Make It Through the Night | 1970 | Kristofferson | 1 | tender, lonely | desire, night
    Why Me | 1972 | Jesus Was a Capricorn | 1 | spiritual, tender | faith
- name: Bobbie Gentry
  country: US
  language: en
  voice: female
  fame: 3
  genres: [country, country soul, singer-songwriter]
  moods: [sensual, cinematic]
  sound: humid Mississippi mysteries with husky vocals and sliding strings
  kin: [Tony Joe White, Jim Ford, Glen Campbell, Nancy Sinatra, Sammi Smith, Dusty Springfield]
  tracks: |
    Ode to Billie Joe | 1967 | Ode to Billie Joe | 2 | eerie, sparse | storytelling, death
    Fancy | 1969 | Fancy | 3 | groovy, confident | storytelling, money
    Courtyard | 1968 | The Delta Sweete | 1 | dreamy, lonely | loneliness | deep
- name: Don Williams
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, traditional country, country pop]
  moods: [calm, warm]
  sound: an unhurried bass-baritone on soft, decent love songs
  kin: [Kenny Rogers, Charley Pride, Randy Travis, Alan Jackson, J.J. Cale, John Denver]
  tracks: |
    Tulsa Time | 1978 | Expressions | 3 | groovy, warm | home
    I Believe in You | 1980 | I Believe in You | 2 | warm, tender | love
    Lord, I Hope This Day Is Good | 1981 | Especially for You | 2 | hopeful, mellow | faith
- name: Charley Pride
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, nashville sound, traditional country]
  moods: [warm, romantic]
  sound: a smooth Mississippi baritone on easy-rolling love songs
  kin: [Don Williams, Conway Twitty, Merle Haggard, George Jones, Linda Martell, Charley Crockett]
  tracks: |
    Kiss an Angel Good Mornin' | 1971 | | 3 | happy, warm | love, morning
    Is Anybody Goin' to San Antone | 1970 | | 3 | bittersweet, warm | road, heartbreak
    Roll On Mississippi | 1981 | | 2 | nostalgic, mellow | home
- name: Roger Miller
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, nashville sound, singer-songwriter]
  moods: [funny, playful]
  sound: finger-snapping wordplay and scatted nonsense with a sad streak
  kin: [Willie Nelson, John Prine, Buck Owens, Marty Robbins, John Hartford, Nick Shoulders]
  tracks: |
    King of the Road | 1965 | The Return of Roger Miller | 3 | playful, mellow | road, freedom
    Oo-De-Lally | 1973 | | 2 | playful, warm | friendship | from Robin Hood
    Dang Me | 1964 | Roger and Out | 3 | funny, playful | drinking
- name: The Carter Family
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [country, old-time, traditional folk]
  moods: [spiritual, sparse]
  sound: stoic Virginia harmonies over autoharp and thumb-picked melody
  kin: [Jimmie Rodgers, The Stanley Brothers, The Louvin Brothers, Woody Guthrie, Ola Belle Reed, Gillian Welch]
  tracks: |
    Wildwood Flower | 1928 | | 2 | bittersweet, sparse | heartbreak
    Keep on the Sunny Side | 1928 | | 3 | hopeful, warm | perseverance
    Can the Circle Be Unbroken | 1935 | | 2 | spiritual, sad | grief, faith
- name: Jimmie Rodgers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, traditional country, country blues]
  moods: [lonely, playful]
  sound: railroad blues capped with a lazy yodel
  kin: [Hank Williams, The Carter Family, Lefty Frizzell, Woody Guthrie, Bob Wills & His Texas Playboys, Nick Shoulders]
  tracks: |
    Blue Yodel No. 1 (T for Texas) | 1928 | | 2 | raw, sparse | revenge
    In the Jailhouse Now | 1928 | | 3 | playful, funny | crime
    Waiting for a Train | 1929 | | 2 | lonely, mellow | travel
- name: The Louvin Brothers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, traditional country, gospel]
  moods: [spiritual, sad]
  sound: fire-and-brimstone blood harmony with mandolin
  kin: [The Everly Brothers, The Stanley Brothers, The Carter Family, Hank Williams, Gram Parsons, Emmylou Harris]
  tracks: |
    The Christian Life | 1959 | Satan Is Real | 2 | spiritual, warm | faith
    When I Stop Dreaming | 1955 | | 2 | sad, tender | heartbreak
    Knoxville Girl | 1956 | Tragic Songs of Life | 2 | dark, sparse | crime
- name: Lefty Frizzell
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, honky-tonk, traditional country]
  moods: [warm, bittersweet]
  sound: honky-tonk vowels stretched and curled like taffy
  kin: [Hank Williams, Merle Haggard, George Jones, Keith Whitley, Wynn Stewart]
  tracks: |
    The Long Black Veil | 1959 | | 2 | eerie, sad | death, storytelling
    If You've Got the Money I've Got the Time | 1950 | | 4 | playful, danceable | money, party
    Saginaw, Michigan | 1963 | | 3 | warm, playful | storytelling
- name: Bob Wills & His Texas Playboys
  aliases: [Bob Wills]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, western swing, traditional country]
  moods: [happy, danceable]
  instruments: [violin]
  sound: twin fiddles, hot steel guitar and hollered encouragement
  kin: [Jimmie Rodgers, Hank Williams, Merle Haggard, Lefty Frizzell, Willie Nelson, George Strait]
  tracks: |
    New San Antonio Rose | 1940 | | 3 | nostalgic, danceable | longing
    Stay a Little Longer | 1946 | | 4 | happy, danceable | party
    Steel Guitar Rag | 1936 | | 3 | playful, danceable
- name: Conway Twitty
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, country pop, traditional country]
  moods: [romantic, sensual]
  sound: a low, smouldering growl on grown-up bedroom ballads
  kin: [George Jones, Loretta Lynn, Charley Pride, Kenny Rogers, Gary Stewart, Elvis Presley]
  tracks: |
    Hello Darlin' | 1970 | Hello Darlin' | 2 | sad, tender | heartbreak
    Tight Fittin' Jeans | 1981 | Mr. T | 3 | playful, warm | desire
    It's Only Make Believe | 1958 | | 3 | passionate, romantic | longing | genre rock and roll
- name: Gary Stewart
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, honky-tonk, outlaw country]
  moods: [passionate, sad]
  sound: a wild, quivering vibrato from the bottom of the glass
  kin: [Johnny Paycheck, George Jones, Jerry Lee Lewis, Dwight Yoakam, Midland, Waylon Jennings]
  tracks: |
    She's Actin' Single (I'm Drinkin' Doubles) | 1975 | Out of Hand | 3 | sad, passionate | drinking, heartbreak
    Drinkin' Thing | 1974 | Out of Hand | 2 | sad, lonely | drinking
    An Empty Glass | 1988 | Brand New | 2 | sad, lonely | drinking
- name: Billy Joe Shaver
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, outlaw country, singer-songwriter, texas country]
  moods: [raw, hopeful]
  sound: rough-hewn Texas scripture from a sawmill poet
  kin: [Waylon Jennings, Kris Kristofferson, Guy Clark, Willie Nelson, Steve Young, Steve Earle]
  tracks: |
    Live Forever | 1993 | Tramp on Your Street | 2 | hopeful, spiritual | death, faith
    I Been to Georgia on a Fast Train | 1973 | Old Five and Dimers Like Me | 4 | confident, energetic | identity
    Old Five and Dimers Like Me | 1973 | Old Five and Dimers Like Me | 2 | reflective, bittersweet
- name: Mickey Newbury
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, singer-songwriter, folk, progressive country]
  moods: [melancholic, atmospheric]
  sound: hushed country suites linked by rainfall and distant trains
  kin: [Kris Kristofferson, Townes Van Zandt, Gene Clark, Lee Hazlewood, Steve Young]
  tracks: |
    An American Trilogy | 1971 | 'Frisco Mabel Joy | 1 | melancholic, spiritual | history
    She Even Woke Me Up to Say Goodbye | 1969 | Looks Like Rain | 1 | sad, atmospheric | heartbreak
    San Francisco Mabel Joy | 1969 | Looks Like Rain | 1 | sad, sparse | storytelling
- name: Sammi Smith
  country: US
  language: en
  voice: female
  fame: 1
  genres: [country, outlaw country, country soul, nashville sound]
  moods: [sensual, melancholic]
  sound: a smoke-cured whisper on after-midnight ballads
  kin: [Bobbie Gentry, Tammy Wynette, Kris Kristofferson, Patsy Cline, Linda Martell]
  tracks: |
    Help Me Make It Through the Night | 1970 | | 1 | sensual, lonely | desire, night
    Saunders' Ferry Lane | 1970 | | 1 | eerie, sad | grief
    Today I Started Loving You Again | 1975 | | 2 | sad, smooth | heartbreak
- name: Wynn Stewart
  country: US
  language: en
  voice: male
  fame: 1
  genres: [country, bakersfield sound, honky-tonk]
  moods: [warm, bittersweet]
  sound: bright West Coast shuffles with rolling pedal steel
  kin: [Buck Owens, Merle Haggard, Lefty Frizzell, Dwight Yoakam, Jesse Daniel]
  tracks: |
    It's Such a Pretty World Today | 1967 | | 2 | warm, happy | love
    Wishful Thinking | 1959 | | 3 | bittersweet, danceable | longing
    Another Day, Another Dollar | 1962 | | 3 | groovy, playful | work
- name: Linda Martell
  country: US
  language: en
  voice: female
  fame: 1
  genres: [country, country soul, traditional country]
  moods: [warm, tender]
  sound: soul-schooled country and yodels from the Opry's first Black woman soloist
  kin: [Charley Pride, Sammi Smith, Loretta Lynn, Bobbie Gentry, Tammy Wynette]
  tracks: |
    Color Him Father | 1969 | Color Me Country | 3 | warm, tender | family
    Bad Case of the Blues | 1970 | Color Me Country | 3 | playful, bittersweet | home
    Before the Next Teardrop Falls | 1969 | Color Me Country | 2 | tender, sad | love
- name: Johnny Paycheck
  country: US
  language: en
  voice: male
  fame: 2
  genres: [country, outlaw country, honky-tonk]
  moods: [rebellious, raw]
  sound: hard-bitten barroom songs with a violent glint
  kin: [George Jones, Merle Haggard, Gary Stewart, Waylon Jennings, Hank Williams Jr.]
  tracks: |
    Take This Job and Shove It | 1977 | Take This Job and Shove It | 3 | rebellious, funny | work
    Old Violin | 1986 | Modern Times | 1 | sad, lonely | death
    (Pardon Me) I've Got Someone to Kill | 1966 | | 2 | dark | revenge, crime
- name: Hank Williams Jr.
  aliases: [Bocephus]
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, outlaw country, southern rock]
  moods: [rebellious, confident]
  sound: rowdy, chest-thumping boasts over southern-rock guitars
  kin: [Waylon Jennings, The Charlie Daniels Band, Johnny Paycheck, Lynyrd Skynyrd, Toby Keith, Eric Church]
  tracks: |
    A Country Boy Can Survive | 1981 | The Pressure Is On | 2 | dark, confident | perseverance, home
    Family Tradition | 1979 | Family Tradition | 3 | playful, rebellious | drinking, family
    Whiskey Bent and Hell Bound | 1979 | Whiskey Bent and Hell Bound | 2 | raw, bittersweet | drinking
- name: Gene Autry
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, western, classic country]
  moods: [warm, nostalgic]
  sound: singing-cowboy serenades and children's holiday hits
  kin: [Marty Robbins, Burl Ives, Jimmie Rodgers, Bob Wills & His Texas Playboys, Bing Crosby, Hank Williams, Jim Reeves]
  tracks: |
    Rudolph the Red-Nosed Reindeer | 1949 | | 3 | playful | christmas
    Here Comes Santa Claus | 1947 | | 3 | happy | christmas
    Back in the Saddle Again | 1939 | | 2 | warm | freedom
- name: Jim Reeves
  country: US
  language: en
  voice: male
  fame: 3
  genres: [country, nashville sound, classic country]
  moods: [tender, smooth]
  sound: a velvet baritone murmured close to the microphone
  kin: [Patsy Cline, Don Williams, Marty Robbins, Charley Pride, Perry Como, Glen Campbell, Conway Twitty]
  tracks: |
    He'll Have to Go | 1959 | | 1 | tender, sad | longing
    Welcome to My World | 1962 | A Touch of Velvet | 1 | warm | love
    I Love You Because | 1964 | | 1 | romantic | love
