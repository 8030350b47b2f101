- name: Frank Sinatra
  aliases: [Sinatra]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [traditional pop, vocal jazz, swing]
  moods: [confident, romantic, smooth]
  instruments: [orchestra, brass]
  sound: conversational phrasing, from brassy swagger to saloon heartbreak
  kin: [Dean Martin, Tony Bennett, Nat King Cole, Bobby Darin, Bing Crosby, Ella Fitzgerald, Michael Bublé, Matt Dennis]
  tracks: |
    Fly Me to the Moon | 1964 | It Might as Well Be Swing | 3 | romantic, confident | love | with Count Basie
    My Way | 1969 | My Way | 3 | triumphant, reflective | self-belief, farewell
    That's Life | 1966 | That's Life | 3 | confident, triumphant | perseverance
    Theme from New York, New York | 1980 | Trilogy: Past Present Future | 4 | triumphant, anthemic | city, self-belief
    The Way You Look Tonight | 1964 | | 3 | romantic, warm | love, wedding
    I've Got You Under My Skin | 1956 | Songs for Swingin' Lovers! | 3 | romantic, smooth | love
    In the Wee Small Hours of the Morning | 1955 | In the Wee Small Hours | 1 | lonely, nocturnal | longing, night
    Have Yourself a Merry Little Christmas | 1957 | A Jolly Christmas from Frank Sinatra | 1 | warm, nostalgic | christmas
    Angel Eyes | 1958 | Frank Sinatra Sings for Only the Lonely | 1 | lonely, nocturnal | heartbreak, drinking | deep
    Michael & Peter | 1970 | Watertown | 2 | sad, tender | family, longing | deep
    Jingle Bells | 1957 | A Jolly Christmas from Frank Sinatra | 3 | happy, playful | christmas
    Let It Snow! Let It Snow! Let It Snow! | 1950 | | 3 | warm, happy | christmas, winter
    The Christmas Waltz | 1954 | | 2 | warm, nostalgic | christmas
    Mistletoe and Holly | 1957 | A Jolly Christmas from Frank Sinatra | 2 | warm, playful | christmas
    I'll Be Home for Christmas | 1957 | A Jolly Christmas from Frank Sinatra | 1 | tender, nostalgic | christmas, home
- name: Ella Fitzgerald
  country: US
  language: en
  voice: female
  fame: 5
  genres: [jazz, vocal jazz, swing, traditional pop]
  moods: [warm, happy, romantic]
  sound: bell-clear tone and joyous, horn-like scat singing
  kin: [Sarah Vaughan, Billie Holiday, Louis Armstrong, Dinah Washington, Nat King Cole, Samara Joy, Peggy Lee, Cécile McLorin Salvant, Cyrille Aimée]
  tracks: |
    Dream a Little Dream of Me | 1950 | | 2 | romantic, dreamy | love, night | with Louis Armstrong; voice mixed
    Cheek to Cheek | 1956 | Ella and Louis | 3 | happy, romantic | love, dancing | with Louis Armstrong; voice mixed
    Summertime | | Porgy and Bess | 1 | mellow, lush | summer | with Louis Armstrong; voice mixed
    Misty | 1960 | | 1 | romantic, tender | love
    Mack the Knife | 1960 | Ella in Berlin: Mack the Knife | 4 | playful, happy | crime
    Sleigh Ride | 1960 | Ella Wishes You a Swinging Christmas | 3 | happy, playful | christmas, winter
    Ev'ry Time We Say Goodbye | 1956 | Ella Fitzgerald Sings the Cole Porter Song Book | 1 | bittersweet, tender | farewell, love
    Black Coffee | 1960 | Let No Man Write My Epitaph | 1 | lonely, nocturnal | loneliness | deep
    Have Yourself a Merry Little Christmas | 1960 | Ella Wishes You a Swinging Christmas | 2 | warm, smooth | christmas
    Frosty the Snowman | 1960 | Ella Wishes You a Swinging Christmas | 3 | playful | christmas
    Winter Wonderland | 1960 | Ella Wishes You a Swinging Christmas | 3 | happy, warm | christmas, winter
- name: Louis Armstrong
  aliases: [Satchmo]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [jazz, vocal jazz, swing, dixieland]
  moods: [warm, happy, nostalgic]
  instruments: [trumpet]
  sound: a gravel-voiced grin and a golden, soaring trumpet
  kin: [Ella Fitzgerald, Sidney Bechet, Fats Waller, Louis Prima, Duke Ellington, Nat King Cole, Billie Holiday, Al Bowlly]
  tracks: |
    What a Wonderful World | 1967 | | 1 | warm, hopeful | nature
    La Vie en rose | 1950 | | 2 | romantic, warm | love
    Hello, Dolly! | 1964 | Hello, Dolly! | 3 | happy, playful | | from Hello, Dolly!
    We Have All the Time in the World | 1969 | | 2 | romantic, tender | love | from On Her Majesty's Secret Service
    A Kiss to Build a Dream On | 1951 | | 2 | romantic, nostalgic | longing
    When the Saints Go Marching In | 1938 | | 4 | happy, energetic | faith
    West End Blues | 1928 | | 2 | bittersweet, warm | | instrumental
    Potato Head Blues | 1927 | | 4 | playful, happy | | instrumental; deep
    'Zat You, Santa Claus? | 1953 | | 3 | playful, funny | christmas
- name: Billie Holiday
  aliases: [Lady Day]
  country: US
  language: en
  voice: female
  fame: 5
  genres: [jazz, vocal jazz, swing]
  moods: [melancholic, nocturnal, tender]
  sound: a small, bruised voice lingering behind the beat
  kin: [Ella Fitzgerald, Dinah Washington, Nina Simone, Sarah Vaughan, Bessie Smith, Madeleine Peyroux, Jimmy Scott]
  tracks: |
    I'll Be Seeing You | 1944 | | 1 | nostalgic, bittersweet | longing, farewell
    Strange Fruit | 1939 | | 1 | dark, sad | protest, death
    God Bless the Child | 1941 | | 2 | bittersweet, reflective | money
    Blue Moon | 1952 | | 2 | romantic, mellow | love
    All of Me | 1941 | | 3 | bittersweet, warm | heartbreak
    Solitude | 1952 | | 1 | lonely, nocturnal | loneliness
    What a Little Moonlight Can Do | 1935 | | 4 | playful, happy | love
    I'm a Fool to Want You | 1958 | Lady in Satin | 1 | sad, lush | heartbreak
    Deep Song | 1947 | | 1 | lonely, dark | loneliness | deep
- name: Nina Simone
  country: US
  language: en
  voice: female
  fame: 5
  genres: [jazz, vocal jazz, soul, blues]
  moods: [passionate, melancholic, rebellious]
  instruments: [piano]
  sound: a deep, imperious voice over conservatory-trained piano
  kin: [Billie Holiday, Dinah Washington, Sarah Vaughan, Etta James, Cécile McLorin Salvant, Andy Bey, Jeanne Lee, Roberta Flack]
  tracks: |
    Feeling Good | 1965 | I Put a Spell on You | 3 | triumphant, confident | freedom, morning
    I Put a Spell on You | 1965 | I Put a Spell on You | 2 | passionate, dark | desire
    My Baby Just Cares for Me | 1959 | Little Girl Blue | 3 | playful, happy | love
    Sinnerman | 1965 | Pastel Blues | 5 | tense, spiritual | faith
    Don't Let Me Be Misunderstood | 1964 | Broadway-Blues-Ballads | 2 | melancholic, passionate
    Mississippi Goddam | 1964 | Nina Simone in Concert | 4 | angry, rebellious | protest
    I Wish I Knew How It Would Feel to Be Free | 1967 | Silk & Soul | 3 | hopeful, uplifting | freedom, protest
    Lilac Wine | 1966 | Wild Is the Wind | 1 | sad, dreamy | longing, drinking
    Baltimore | 1978 | Baltimore | 3 | groovy, melancholic | city | deep
    Plain Gold Ring | 1959 | Little Girl Blue | 1 | sparse, lonely | longing | deep
- name: Nat King Cole
  country: US
  language: en
  voice: male
  fame: 5
  genres: [traditional pop, vocal jazz, swing]
  moods: [warm, romantic, smooth]
  instruments: [piano, strings]
  sound: a velvet baritone with immaculate, unhurried diction
  kin: [Frank Sinatra, Ella Fitzgerald, Johnny Hartman, Tony Bennett, Bing Crosby, Dean Martin, Gregory Porter]
  tracks: |
    L-O-V-E | 1965 | L-O-V-E | 3 | happy, romantic | love, wedding
    Unforgettable | 1951 | | 1 | romantic, lush | love
    The Christmas Song | 1946 | | 1 | warm, nostalgic | christmas
    Smile | 1954 | | 1 | bittersweet, hopeful | perseverance
    When I Fall in Love | 1957 | Love Is the Thing | 1 | romantic, tender | love
    Nature Boy | 1948 | | 1 | eerie, lush | storytelling
    Autumn Leaves | 1955 | | 1 | melancholic, lush | autumn, longing
    (Get Your Kicks on) Route 66 | 1946 | | 3 | playful, groovy | road
    Blame It on My Youth | 1957 | After Midnight | 1 | tender, bittersweet | heartbreak | deep
    Deck the Hall | 1960 | The Magic of Christmas | 3 | happy, warm | christmas
    O Come, All Ye Faithful | 1960 | The Magic of Christmas | 2 | spiritual, warm | christmas, faith
    Joy to the World | 1960 | The Magic of Christmas | 3 | uplifting | christmas, faith
- name: Dean Martin
  country: US
  language: en
  voice: male
  fame: 4
  genres: [traditional pop, easy listening, swing]
  moods: [smooth, playful, romantic]
  sound: a tipsy, unbothered croon with an Italian wink
  kin: [Frank Sinatra, Bing Crosby, Bobby Darin, Louis Prima, Nat King Cole, Andy Williams, Michael Bublé, Matt Dennis, Johnny Hartman]
  tracks: |
    That's Amore | 1953 | | 3 | happy, romantic | love
    Let It Snow! Let It Snow! Let It Snow! | 1959 | A Winter Romance | 3 | warm, happy | christmas, winter
    Ain't That a Kick in the Head | 1960 | | 4 | confident, playful | love
    Everybody Loves Somebody | 1964 | | 2 | romantic, warm | love
    Sway | 1954 | | 3 | sensual, danceable | dancing
    Baby, It's Cold Outside | 1959 | A Winter Romance | 2 | playful, romantic | christmas, winter
    Rudolph the Red-Nosed Reindeer | 1959 | A Winter Romance | 3 | playful | christmas
    Silver Bells | 1966 | The Dean Martin Christmas Album | 2 | warm, mellow | christmas
- name: Bing Crosby
  country: US
  language: en
  voice: male
  fame: 4
  genres: [traditional pop, vocal jazz, easy listening]
  moods: [warm, nostalgic, mellow]
  sound: the easy fireside baritone that invented microphone intimacy
  kin: [Frank Sinatra, Dean Martin, Nat King Cole, Al Bowlly, Andy Williams, The Ink Spots, Glenn Miller]
  tracks: |
    White Christmas | 1942 | | 1 | nostalgic, warm | christmas | from Holiday Inn
    It's Beginning to Look a Lot Like Christmas | 1951 | | 3 | happy, warm | christmas
    I'll Be Home for Christmas | 1943 | | 1 | bittersweet, nostalgic | christmas, home
    Mele Kalikimaka | 1950 | | 3 | sunny, playful | christmas | with The Andrews Sisters
    Swinging on a Star | 1944 | | 3 | playful, happy | | from Going My Way
    Do You Hear What I Hear? | 1963 | | 2 | warm, spiritual | christmas
    Silent Night | 1935 | | 1 | calm, spiritual | christmas, faith
- name: Tony Bennett
  country: US
  language: en
  voice: male
  fame: 4
  genres: [traditional pop, vocal jazz, swing]
  moods: [warm, romantic]
  sound: a husky, big-hearted tenor devoted to the songbook
  kin: [Frank Sinatra, Nat King Cole, Johnny Hartman, Dean Martin, Diana Krall, Bobby Darin, Michael Bublé]
  tracks: |
    I Left My Heart in San Francisco | 1962 | I Left My Heart in San Francisco | 2 | nostalgic, romantic | city, home
    Rags to Riches | 1953 | | 3 | passionate, confident | love
    The Good Life | 1963 | I Wanna Be Around | 2 | bittersweet, lush
    The Lady Is a Tramp | 2011 | Duets II | 4 | playful, happy | | with Lady Gaga; voice mixed
    Some Other Time | 1975 | The Tony Bennett/Bill Evans Album | 1 | tender, bittersweet | farewell | with Bill Evans; deep
    Winter Wonderland | 1968 | Snowfall | 3 | warm, happy | christmas, winter
- name: Michael Bublé
  country: CA
  language: en
  voice: male
  fame: 5
  genres: [traditional pop, vocal jazz, swing, pop]
  moods: [smooth, romantic, happy]
  instruments: [brass]
  sound: vintage Rat Pack charm polished for modern arenas
  kin: [Frank Sinatra, Bobby Darin, Jamie Cullum, Dean Martin, Tony Bennett, Diana Krall, Matt Dennis, Johnny Hartman, Harry Connick Jr.]
  tracks: |
    Feeling Good | 2005 | It's Time | 3 | confident, triumphant | freedom
    Home | 2005 | It's Time | 2 | tender, lonely | home, longing
    It's Beginning to Look a Lot Like Christmas | 2011 | Christmas | 2 | warm, lush | christmas
    Holly Jolly Christmas | 2011 | Christmas | 3 | happy, warm | christmas
    Haven't Met You Yet | 2009 | Crazy Love | 4 | happy, hopeful | love
    Everything | 2007 | Call Me Irresponsible | 3 | sunny, romantic | love, wedding
    Sway | 2003 | Michael Bublé | 4 | sensual, danceable | dancing
    At This Moment | 2009 | Crazy Love | 2 | passionate, sad | heartbreak | deep
    Christmas (Baby Please Come Home) | 2011 | Christmas | 4 | uplifting, passionate | christmas
    Have Yourself a Merry Little Christmas | 2011 | Christmas | 1 | warm, tender | christmas
    Santa Claus Is Coming to Town | 2011 | Christmas | 3 | playful, happy | christmas
- name: Norah Jones
  country: US
  language: en
  voice: female
  fame: 5
  genres: [vocal jazz, pop, singer-songwriter]
  moods: [mellow, warm, tender]
  instruments: [piano]
  sound: a smoky murmur over country-tinged Sunday piano
  kin: [Madeleine Peyroux, Melody Gardot, Diana Krall, Laufey, Stacey Kent, Corinne Bailey Rae]
  beyond: [Eva Cassidy]
  tracks: |
    Don't Know Why | 2002 | Come Away with Me | 2 | mellow, bittersweet | longing
    Come Away with Me | 2002 | Come Away with Me | 1 | romantic, tender | love
    Turn Me On | 2002 | Come Away with Me | 2 | sensual, warm | desire
    Sunrise | 2004 | Feels Like Home | 2 | warm, sunny | morning, love
    Chasing Pirates | 2009 | The Fall | 3 | dreamy, groovy | night
    Happy Pills | 2012 | Little Broken Hearts | 3 | playful, bittersweet | heartbreak
    Carry On | 2016 | Day Breaks | 2 | warm, calm
    Miriam | 2012 | Little Broken Hearts | 1 | dark, eerie | revenge | deep
    Nightingale | 2002 | Come Away with Me | 2 | calm, warm | | deep
- name: Laufey
  country: IS
  language: en
  voice: female
  fame: 4
  genres: [vocal jazz, traditional pop, jazz pop]
  moods: [romantic, dreamy, bittersweet]
  instruments: [cello, piano]
  sound: diary confessions dressed as old Hollywood ballads and bossa nova
  kin: [Norah Jones, Samara Joy, Stacey Kent, Chet Baker, Julie London, Blossom Dearie, Ella Fitzgerald, beabadoobee]
  tracks: |
    From the Start | 2023 | Bewitched | 3 | playful, bittersweet | longing
    Valentine | 2022 | Everything I Know About Love | 2 | romantic, tender | love
    Promise | 2023 | Bewitched | 1 | sad, lush | heartbreak
    Let You Break My Heart Again | 2021 | | 1 | bittersweet, lush | longing | with Philharmonia Orchestra
    Falling Behind | 2022 | Everything I Know About Love | 3 | sunny, bittersweet | loneliness
    Bewitched | 2023 | Bewitched | 1 | dreamy, romantic | love
    Serendipity | 2023 | Bewitched | 1 | dreamy, tender | love | deep
    Night Light | 2022 | Everything I Know About Love | 1 | nostalgic, tender | home, growing up | deep
- name: Sarah Vaughan
  country: US
  language: en
  voice: female
  fame: 4
  genres: [jazz, vocal jazz, traditional pop]
  moods: [lush, romantic, smooth]
  sound: an operatic range swooping through bebop harmony
  kin: [Ella Fitzgerald, Dinah Washington, Billie Holiday, Samara Joy, Helen Merrill, Cécile McLorin Salvant, Johnny Hartman]
  tracks: |
    Lullaby of Birdland | 1955 | Sarah Vaughan | 3 | smooth, playful | love
    April in Paris | 1955 | Sarah Vaughan | 1 | romantic, dreamy | spring
    Misty | 1959 | Vaughan and Violins | 1 | romantic, lush | love
    Whatever Lola Wants | 1955 | | 3 | sensual, confident | desire
    Broken-Hearted Melody | 1959 | | 3 | bittersweet, danceable | heartbreak
- name: Dinah Washington
  country: US
  language: en
  voice: female
  fame: 3
  genres: [vocal jazz, blues, traditional pop]
  moods: [passionate, bittersweet]
  sound: tart, crystal-cut phrasing with the blues underneath
  kin: [Sarah Vaughan, Billie Holiday, Ella Fitzgerald, Etta James, Nina Simone, Peggy Lee, Jimmy Scott]
  tracks: |
    What a Diff'rence a Day Makes | 1959 | What a Diff'rence a Day Makes! | 2 | romantic, lush | love
    This Bitter Earth | 1960 | | 1 | sad, lush | loneliness
    Mad About the Boy | | | 2 | sensual, passionate | desire
- name: Peggy Lee
  country: US
  language: en
  voice: female
  fame: 3
  genres: [vocal jazz, traditional pop, swing]
  moods: [sensual, smooth]
  sound: cool, purring understatement and a raised eyebrow
  kin: [Julie London, Eartha Kitt, Ella Fitzgerald, Blossom Dearie, Dinah Washington, Frank Sinatra, Diana Krall]
  tracks: |
    Fever | 1958 | | 2 | sensual, sparse | desire
    Is That All There Is? | 1969 | | 2 | bittersweet, quirky | storytelling
    It's a Good Day | 1946 | | 4 | happy, sunny | morning
- name: Julie London
  country: US
  language: en
  voice: female
  fame: 3
  genres: [vocal jazz, traditional pop, cool jazz]
  moods: [sensual, nocturnal]
  sound: breathy torch songs sung an inch from the microphone
  kin: [Peggy Lee, Chet Baker, Helen Merrill, Beverly Kenney, Blossom Dearie, Melody Gardot, Diana Krall]
  tracks: |
    Cry Me a River | 1955 | Julie Is Her Name | 1 | nocturnal, bittersweet | heartbreak
    I'm in the Mood for Love | 1955 | Julie Is Her Name | 1 | sensual, romantic | love
    Blue Moon | 1958 | Julie Is Her Name, Volume II | 2 | mellow, romantic | love
- name: Andy Williams
  country: US
  language: en
  voice: male
  fame: 4
  genres: [traditional pop, easy listening]
  moods: [warm, romantic, nostalgic]
  sound: a smooth, sweater-warm tenor made for television Christmases
  kin: [Bing Crosby, Dean Martin, Frank Sinatra, Henry Mancini, Tony Bennett, Nat King Cole, Matt Dennis, Johnny Hartman, Perry Como]
  tracks: |
    It's the Most Wonderful Time of the Year | 1963 | The Andy Williams Christmas Album | 4 | happy, uplifting | christmas
    Moon River | 1962 | Moon River and Other Great Movie Themes | 1 | nostalgic, dreamy | travel
    Music to Watch Girls By | 1967 | Born Free | 4 | groovy, playful
    Can't Get Used to Losing You | 1963 | | 2 | bittersweet, smooth | heartbreak
    (Where Do I Begin) Love Story | 1971 | Love Story | 2 | romantic, lush | love
    Happy Holiday / The Holiday Season | 1963 | The Andy Williams Christmas Album | 4 | happy | christmas
- name: Bobby Darin
  country: US
  language: en
  voice: male
  fame: 4
  genres: [traditional pop, swing, rock and roll]
  moods: [confident, playful]
  sound: finger-snapping nightclub swagger with a rock and roll past
  kin: [Frank Sinatra, Dean Martin, Michael Bublé, Louis Prima, Tony Bennett, Jamie Cullum, Matt Dennis, Johnny Hartman]
  beyond: [Paul Anka]
  tracks: |
    Beyond the Sea | 1959 | That's All | 3 | romantic, happy | sea, longing
    Mack the Knife | 1959 | That's All | 4 | confident, playful | crime
    Dream Lover | 1959 | | 3 | sunny, romantic | longing
    Splish Splash | 1958 | | 4 | playful, danceable | party
    More | 1964 | | 3 | romantic, confident | love
- name: Louis Prima
  country: US
  language: en
  voice: male
  fame: 3
  genres: [swing, vocal jazz, jump blues]
  moods: [playful, energetic, funny]
  instruments: [trumpet]
  sound: raucous Las Vegas shuffles with Sicilian patter
  kin: [Louis Armstrong, Dean Martin, Fats Waller, Bobby Darin, Benny Goodman, Parov Stelar]
  beyond: [Louis Jordan]
  tracks: |
    Just a Gigolo / I Ain't Got Nobody | 1956 | The Wildest! | 4 | playful, funny | loneliness
    Jump, Jive an' Wail | 1956 | The Wildest! | 5 | danceable, energetic | dancing
    I Wan'na Be Like You | 1967 | The Jungle Book | 4 | playful, funny | children | from The Jungle Book; genre disney
- name: The Ink Spots
  country: US
  language: en
  voice: male
  fame: 3
  genres: [traditional pop, vocal jazz, doo-wop]
  moods: [nostalgic, tender]
  sound: a quivering high tenor answered by a talking bass
  kin: [Al Bowlly, Bing Crosby, Nat King Cole, Ella Fitzgerald, Glenn Miller, The Platters, Billie Holiday]
  tracks: |
    I Don't Want to Set the World on Fire | 1941 | | 2 | nostalgic, romantic | love | from Fallout 3
    Maybe | 1940 | | 2 | nostalgic, lonely | longing | from Fallout
    If I Didn't Care | 1939 | | 1 | tender, romantic | love
- name: Diana Krall
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [jazz, vocal jazz, traditional pop]
  moods: [smooth, sensual, mellow]
  instruments: [piano]
  sound: a husky contralto and tastefully swinging piano
  kin: [Stacey Kent, Melody Gardot, Norah Jones, Madeleine Peyroux, Julie London, Peggy Lee, Nat King Cole]
  tracks: |
    The Look of Love | 2001 | The Look of Love | 2 | sensual, lush | love
    Besame Mucho | 2001 | The Look of Love | 1 | romantic, smooth | desire | language es
    Peel Me a Grape | 1997 | Love Scenes | 2 | sensual, playful | desire
    Temptation | 2004 | The Girl in the Other Room | 2 | sensual, nocturnal | desire
    Just the Way You Are | 2002 | Live in Paris | 2 | warm, romantic | love
- name: Gregory Porter
  country: US
  language: en
  voice: male
  fame: 3
  genres: [jazz, vocal jazz, soul]
  moods: [warm, uplifting]
  sound: a bear-hug baritone rooted in church and soul
  kin: [Nat King Cole, Andy Bey, Jamie Cullum, Samara Joy, Johnny Hartman, Bill Withers, Melody Gardot]
  tracks: |
    Liquid Spirit | 2013 | Liquid Spirit | 4 | uplifting, groovy
    Hey Laura | 2013 | Liquid Spirit | 2 | tender, bittersweet | heartbreak
    Be Good (Lion's Song) | 2012 | Be Good | 2 | tender, warm | love
- name: Melody Gardot
  country: US
  language: en
  voice: female
  fame: 3
  genres: [vocal jazz, jazz pop, singer-songwriter]
  moods: [sensual, nocturnal]
  sound: hushed, slow-burning ballads with Parisian strings
  kin: [Madeleine Peyroux, Diana Krall, Norah Jones, Stacey Kent, Julie London, Peggy Lee, Laufey]
  tracks: |
    Baby I'm a Fool | 2009 | My One and Only Thrill | 1 | romantic, lush | love
    Your Heart Is as Black as Night | 2009 | My One and Only Thrill | 2 | dark, sensual | desire
    Worrisome Heart | | Worrisome Heart | 2 | nocturnal, smooth | longing
- name: Madeleine Peyroux
  country: US
  language: en
  voice: female
  fame: 3
  genres: [vocal jazz, jazz pop, blues]
  moods: [mellow, bittersweet]
  sound: a lazy, sepia drawl learned busking in Paris
  kin: [Billie Holiday, Melody Gardot, Norah Jones, Stacey Kent, Cyrille Aimée, Diana Krall, Peggy Lee]
  tracks: |
    Dance Me to the End of Love | 2004 | Careless Love | 2 | romantic, smooth | love, dancing
    Don't Wait Too Long | 2004 | Careless Love | 3 | warm, mellow
    Between the Bars | 2004 | Careless Love | 1 | melancholic, nocturnal | drinking
- name: Jamie Cullum
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [vocal jazz, jazz pop, pop]
  moods: [playful, warm]
  instruments: [piano]
  sound: scruffy, piano-thumping jazz with a pop heart
  kin: [Michael Bublé, Gregory Porter, Diana Krall, Norah Jones, Bobby Darin, Melody Gardot, Harry Connick Jr.]
  tracks: |
    Everlasting Love | 2004 | | 3 | happy, romantic | love
    All at Sea | 2003 | Twentysomething | 2 | reflective, warm | sea
    Twentysomething | 2003 | Twentysomething | 4 | playful, funny | growing up
- name: Samara Joy
  country: US
  language: en
  voice: female
  fame: 3
  genres: [jazz, vocal jazz, bebop]
  moods: [warm, romantic]
  sound: a rich young voice with mid-century poise
  kin: [Sarah Vaughan, Ella Fitzgerald, Cécile McLorin Salvant, Laufey, Gregory Porter, Cyrille Aimée, Dinah Washington]
  tracks: |
    Can't Get Out of This Mood | 2022 | Linger Awhile | 3 | warm, smooth | love
    Guess Who I Saw Today | 2022 | Linger Awhile | 1 | bittersweet, tender | storytelling, heartbreak
    Linger Awhile | 2022 | Linger Awhile | 4 | playful, happy | love
- name: Cécile McLorin Salvant
  country: US
  language: en
  voice: female
  fame: 2
  genres: [jazz, vocal jazz, contemporary jazz]
  moods: [quirky, passionate]
  sound: theatrical, shape-shifting readings of forgotten songs
  kin: [Samara Joy, Sarah Vaughan, Nina Simone, Cyrille Aimée, Billie Holiday, Jeanne Lee, Bessie Smith]
  tracks: |
    I Didn't Know What Time It Was | 2013 | WomanChild | 3 | playful, smooth | love
    Ghost Song | 2022 | Ghost Song | 2 | bittersweet, passionate | heartbreak
    Fog | 2015 | For One to Love | 2 | melancholic, dreamy | longing
- name: Blossom Dearie
  country: US
  language: en
  voice: female
  fame: 2
  genres: [jazz, vocal jazz, cool jazz]
  moods: [playful, tender]
  instruments: [piano]
  sound: a tiny, knowing voice and deft supper-club piano
  kin: [Beverly Kenney, Stacey Kent, Chet Baker, Peggy Lee, Julie London, Laufey, Matt Dennis]
  tracks: |
    They Say It's Spring | 1958 | Give Him the Ooh-La-La | 2 | romantic, sunny | spring, love
    Manhattan | 1959 | Once Upon a Summertime | 1 | romantic, mellow | city
    I Like London in the Rain | 1970 | That's Just the Way I Want to Be | 3 | groovy, playful | rain, city
- name: Stacey Kent
  country: US
  language: en
  voice: female
  fame: 2
  genres: [vocal jazz, jazz, bossa nova]
  moods: [tender, mellow]
  sound: light, confiding singing in English, French and Portuguese
  kin: [Blossom Dearie, Diana Krall, Madeleine Peyroux, Melody Gardot, Cyrille Aimée, Laufey, Astrud Gilberto]
  tracks: |
    The Ice Hotel | 2007 | Breakfast on the Morning Tram | 2 | playful, romantic | travel, love
    Ces petits riens | 2007 | Breakfast on the Morning Tram | 2 | mellow, bittersweet | | language fr
    Jardin d'hiver | 2010 | Raconte-moi... | 2 | dreamy, tender | longing | language fr
- name: Johnny Hartman
  country: US
  language: en
  voice: male
  fame: 2
  genres: [jazz, vocal jazz, traditional pop]
  moods: [romantic, warm]
  sound: the deepest, most unhurried ballad baritone in jazz
  kin: [Nat King Cole, Andy Bey, Tony Bennett, Gregory Porter, Chet Baker, Sarah Vaughan, Jimmy Scott]
  tracks: |
    My One and Only Love | 1963 | John Coltrane and Johnny Hartman | 1 | romantic, tender | love | with John Coltrane
    Lush Life | 1963 | John Coltrane and Johnny Hartman | 1 | melancholic, nocturnal | drinking, loneliness | with John Coltrane
    I Just Dropped By to Say Hello | | I Just Dropped By to Say Hello | 1 | tender, bittersweet | longing
- name: Al Bowlly
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [traditional pop, swing, vocal jazz]
  moods: [nostalgic, romantic]
  sound: tender crooning from the ghostly ballrooms of 1930s London
  kin: [Bing Crosby, The Ink Spots, Glenn Miller, The Caretaker, Nat King Cole, Frank Sinatra, Benny Goodman]
  tracks: |
    Midnight, the Stars and You | 1934 | | 2 | nostalgic, romantic | love, night | from The Shining; with Ray Noble
    The Very Thought of You | 1934 | | 1 | romantic, tender | love | with Ray Noble
    Heartaches | 1931 | | 3 | nostalgic, bittersweet | heartbreak
- name: Eartha Kitt
  country: US
  language: en
  voice: female
  fame: 3
  genres: [traditional pop, vocal jazz, cabaret]
  moods: [sensual, playful]
  sound: a feline purr with expensive tastes
  kin: [Peggy Lee, Julie London, Dinah Washington, Nina Simone, Liza Minnelli, Blossom Dearie, Cécile McLorin Salvant]
  tracks: |
    Santa Baby | 1953 | | 2 | sensual, playful | christmas, money
    C'est si bon | 1953 | | 2 | playful, sensual | money | language fr
    I Want to Be Evil | 1953 | | 3 | playful, rebellious
- name: Beverly Kenney
  country: US
  language: en
  voice: female
  fame: 1
  genres: [jazz, vocal jazz, cool jazz]
  moods: [tender, mellow]
  sound: girlish, softly swinging intimacy from a brief 1950s career
  kin: [Blossom Dearie, Julie London, Helen Merrill, Stacey Kent, Chet Baker, Peggy Lee, Laufey]
  tracks: |
    It's a Most Unusual Day | 1958 | Beverly Kenney Sings for Playboys | 2 | playful, warm | love
    Born to Be Blue | | Born to Be Blue | 1 | melancholic, tender | loneliness
- name: Jimmy Scott
  aliases: [Little Jimmy Scott]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [jazz, vocal jazz, traditional pop]
  moods: [sad, tender]
  sound: an unearthly high voice stretching ballads to breaking point
  kin: [Billie Holiday, Andy Bey, Dinah Washington, Johnny Hartman, Nina Simone, Chet Baker, Helen Merrill]
  tracks: |
    Sycamore Trees | 1992 | | 1 | eerie, nocturnal | | from Twin Peaks
    Nothing Compares 2 U | 1998 | Holding Back the Years | 1 | sad, tender | heartbreak
    Day by Day | | The Source | 1 | passionate, tender | love
- name: Helen Merrill
  country: US
  language: en
  voice: female
  fame: 2
  genres: [jazz, vocal jazz, cool jazz]
  moods: [nocturnal, melancholic]
  sound: a foggy, sighing voice used like a muted horn
  kin: [Julie London, Sarah Vaughan, Chet Baker, Billie Holiday, Beverly Kenney, Clifford Brown, Jeanne Lee]
  tracks: |
    You'd Be So Nice to Come Home To | 1955 | Helen Merrill | 3 | smooth, romantic | longing
    Don't Explain | 1955 | Helen Merrill | 1 | sad, nocturnal | heartbreak
    What's New? | 1955 | Helen Merrill | 1 | melancholic, tender | longing
- name: Andy Bey
  country: US
  language: en
  voice: male
  fame: 1
  genres: [jazz, vocal jazz, spiritual jazz]
  moods: [spiritual, warm]
  instruments: [piano]
  sound: a slow, cavernous baritone rising to a whisper
  kin: [Johnny Hartman, Gregory Porter, Jimmy Scott, Nina Simone, Lonnie Liston Smith, Jeanne Lee, Terry Callier]
  tracks: |
    Celestial Blues | 1974 | Experience and Judgment | 3 | groovy, spiritual
    River Man | 1998 | Shades of Bey | 1 | melancholic, dreamy
    Someone to Watch Over Me | 1996 | Ballads, Blues & Bey | 1 | tender, sparse | longing
- name: Jeanne Lee
  country: US
  language: en
  voice: female
  fame: 1
  genres: [jazz, vocal jazz, avant-garde jazz, free improvisation]
  moods: [sparse, nocturnal]
  sound: standards slowed into dark, spacious poetry
  kin: [Helen Merrill, Nina Simone, Cécile McLorin Salvant, Marion Brown, Andy Bey, Billie Holiday]
  beyond: [Abbey Lincoln]
  tracks: |
    Laura | 1962 | The Newest Sound Around | 1 | eerie, sparse | longing | with Ran Blake
    Where Flamingos Fly | 1962 | The Newest Sound Around | 1 | melancholic, sparse | farewell | with Ran Blake
    Sundance | 1975 | Conspiracy | 3 | spiritual, hypnotic
- name: Cyrille Aimée
  country: FR
  language: en
  voice: female
  fame: 2
  genres: [vocal jazz, jazz, gypsy jazz]
  moods: [playful, sunny]
  sound: nimble, smiling scat over Django-style guitars
  kin: [Stacey Kent, Madeleine Peyroux, Cécile McLorin Salvant, Django Reinhardt, Samara Joy, Ella Fitzgerald, Blossom Dearie]
  tracks: |
    It's a Good Day | 2014 | It's a Good Day | 4 | happy, sunny | morning
    Nuit Blanche | 2014 | It's a Good Day | 4 | playful, energetic | | language fr
- name: Matt Dennis
  country: US
  language: en
  voice: male
  fame: 1
  genres: [vocal jazz, traditional pop, cool jazz]
  moods: [mellow, playful]
  instruments: [piano]
  sound: a songwriter's light, urbane delivery of his own standards
  kin: [Chet Baker, Blossom Dearie, Frank Sinatra, Nat King Cole, Beverly Kenney, Johnny Hartman]
  beyond: [Mel Tormé]
  tracks: |
    Angel Eyes | | Plays and Sings Matt Dennis | 1 | lonely, nocturnal | heartbreak, drinking
    Violets for Your Furs | | Plays and Sings Matt Dennis | 1 | romantic, tender | winter, love
    Everything Happens to Me | | Plays and Sings Matt Dennis | 2 | bittersweet, funny | heartbreak
- name: Perry Como
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, traditional pop, easy listening]
  moods: [warm, calm]
  sound: cardigan-soft crooning without a hint of strain
  kin: [Bing Crosby, Andy Williams, Dean Martin, Johnny Mathis, Nat King Cole, Frank Sinatra, Doris Day, Matt Dennis, Al Bowlly]
  tracks: |
    It's Beginning to Look a Lot Like Christmas | 1951 | | 3 | happy, warm | christmas
    Magic Moments | 1957 | | 2 | playful, nostalgic | love
    (There's No Place Like) Home for the Holidays | 1954 | | 3 | warm | christmas, home
    Catch a Falling Star | 1957 | | 2 | warm, hopeful
- name: Johnny Mathis
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, traditional pop, easy listening]
  moods: [romantic, lush]
  sound: a quivering velvet tenor wrapped in strings
  kin: [Nat King Cole, Andy Williams, Perry Como, Tony Bennett, Johnny Hartman, Barbra Streisand, The Platters, Jimmy Scott]
  tracks: |
    Chances Are | 1957 | | 1 | romantic | love
    Misty | 1959 | Heavenly | 1 | romantic, dreamy | love
    Sleigh Ride | 1958 | Merry Christmas | 4 | happy | christmas
- name: Doris Day
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, traditional pop, vocal jazz]
  moods: [warm, romantic]
  sound: sunny, close-miked Hollywood ballads
  kin: [Peggy Lee, Judy Garland, Perry Como, Julie London, Ella Fitzgerald, Julie Andrews, Bing Crosby, Beverly Kenney]
  tracks: |
    Que Sera, Sera (Whatever Will Be, Will Be) | 1956 | | 2 | warm, nostalgic | growing up
    Dream a Little Dream of Me | 1957 | Day by Night | 1 | dreamy, romantic | night
    Perhaps, Perhaps, Perhaps | 1965 | Latin for Lovers | 2 | playful, sensual | love
- name: Burl Ives
  country: US
  language: en
  voice: male
  fame: 3
  genres: [folk, traditional pop, christmas music]
  moods: [warm, happy]
  sound: a grandfatherly twinkle on ballads and holiday tunes
  kin: [Bing Crosby, Gene Autry, Pete Seeger, Perry Como, Andy Williams, Woody Guthrie, Brenda Lee]
  tracks: |
    A Holly Jolly Christmas | 1964 | | 3 | happy | christmas
    Silver and Gold | 1964 | | 1 | warm | christmas
    Rudolph the Red-Nosed Reindeer | 1964 | | 3 | playful | christmas
- name: Harry Connick Jr.
  country: US
  language: en
  voice: male
  fame: 3
  genres: [jazz, vocal jazz, big band, swing]
  moods: [romantic, smooth]
  sound: New Orleans piano and a rakish big-band croon
  kin: [Michael Bublé, Frank Sinatra, Jamie Cullum, Tony Bennett, Diana Krall, Bobby Darin, Dr. John]
  tracks: |
    It Had to Be You | 1989 | When Harry Met Sally... | 3 | romantic | love | from When Harry Met Sally
    Recipe for Love | 1990 | We Are in Love | 3 | playful | love
    A Wink and a Smile | 1993 | Sleepless in Seattle | 2 | warm | love | from Sleepless in Seattle
- name: Martin Denny
  country: US
  voice: none
  fame: 2
  genres: [easy listening, exotica, lounge]
  moods: [dreamy, mellow]
  sound: bird calls and vibraphones in a tiki-bar jungle
  kin: [Henry Mancini, Santo & Johnny, Haruomi Hosono, Piero Umiliani, Herb Alpert & The Tijuana Brass]
  beyond: [Les Baxter]
  tracks: |
    Quiet Village | 1957 | Exotica | 2 | dreamy
    The Enchanted Sea | 1959 | The Enchanted Sea | 1 | dreamy | sea
- name: Herb Alpert & The Tijuana Brass
  aliases: [Herb Alpert]
  country: US
  voice: none
  fame: 3
  genres: [easy listening, lounge, jazz pop]
  moods: [sunny, playful]
  sound: jaunty double-tracked trumpet with a mariachi wink
  kin: [Sérgio Mendes, Henry Mancini, Martin Denny, Piero Umiliani, Antônio Carlos Jobim, Carpenters]
  tracks: |
    A Taste of Honey | 1965 | Whipped Cream & Other Delights | 4 | playful
    Spanish Flea | 1965 | Going Places | 3 | playful
    The Lonely Bull | 1962 | The Lonely Bull | 2 | cinematic
