- name: Madonna
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, synth-pop]
  moods: [danceable, confident, sensual]
  sound: provocative club-bred pop that sheds its skin every album
  kin: [Kylie Minogue, Cyndi Lauper, Lady Gaga, Janet Jackson, Cher, Paula Abdul, Britney Spears, Bananarama, Book of Love, Annie]
  tracks: |
    Like a Prayer | 1989 | Like a Prayer | 4 | uplifting, passionate | faith, desire
    Hung Up | 2005 | Confessions on a Dance Floor | 4 | danceable, euphoric | longing
    Material Girl | 1984 | Like a Virgin | 4 | playful, confident | money
    Vogue | 1990 | I'm Breathless | 4 | danceable, confident | dancing | genre house
    La Isla Bonita | 1986 | True Blue | 3 | sunny, nostalgic | travel, longing
    Frozen | 1998 | Ray of Light | 2 | atmospheric, melancholic | love
    Swim | 1998 | Ray of Light | 2 | reflective, dreamy | | deep
    Inside of Me | 1994 | Bedtime Stories | 2 | tender, smooth | grief | deep
- name: Whitney Houston
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, r&b, adult contemporary, soul]
  moods: [passionate, uplifting, romantic]
  sound: a gospel-trained voice of astonishing power and gleaming precision
  kin: [Mariah Carey, Céline Dion, Toni Braxton, Chaka Khan, Anita Baker, Christina Aguilera, George Michael, Adele, Phyllis Hyman, Amel Larrieux]
  tracks: |
    I Wanna Dance with Somebody (Who Loves Me) | 1987 | Whitney | 4 | happy, danceable, euphoric | dancing, longing
    I Will Always Love You | 1992 | The Bodyguard | 2 | passionate, bittersweet | love, farewell | from The Bodyguard
    I Have Nothing | 1992 | The Bodyguard | 3 | passionate, epic | love | from The Bodyguard
    How Will I Know | 1985 | Whitney Houston | 4 | happy, danceable | love
    Greatest Love of All | 1985 | Whitney Houston | 2 | uplifting, hopeful | self-belief
    It's Not Right but It's Okay | 1998 | My Love Is Your Love | 3 | confident, groovy | heartbreak
    Just the Lonely Talking Again | 1987 | Whitney | 1 | smooth, melancholic | longing | deep
    Thinking About You | 1985 | Whitney Houston | 4 | groovy, danceable | desire | deep
    Do You Hear What I Hear? | 1987 | A Very Special Christmas | 3 | spiritual, uplifting | christmas
- name: Mariah Carey
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, r&b, adult contemporary]
  moods: [romantic, smooth, passionate]
  sound: five-octave runs and whistle notes over plush hip-hop soul
  kin: [Whitney Houston, Ariana Grande, Christina Aguilera, Toni Braxton, Janet Jackson, Céline Dion, Jennifer Lopez, Phyllis Hyman, Amel Larrieux]
  tracks: |
    All I Want for Christmas Is You | 1994 | Merry Christmas | 4 | happy, romantic | christmas, love
    We Belong Together | 2005 | The Emancipation of Mimi | 3 | sad, passionate | heartbreak
    Fantasy | 1995 | Daydream | 4 | sunny, groovy | desire
    Always Be My Baby | 1995 | Daydream | 3 | warm, happy | love
    Hero | 1993 | Music Box | 2 | uplifting, hopeful | self-belief
    Emotions | 1991 | Emotions | 4 | euphoric, danceable | love
    Underneath the Stars | 1995 | Daydream | 2 | dreamy, smooth | love, night | deep
    Fourth of July | 1997 | Butterfly | 2 | dreamy, romantic | love, summer | deep
    Christmas (Baby Please Come Home) | 1994 | Merry Christmas | 4 | uplifting, passionate | christmas
    O Holy Night | 1994 | Merry Christmas | 2 | spiritual, passionate | christmas, faith
    Oh Santa! | 2010 | Merry Christmas II You | 4 | happy, playful | christmas
- name: Céline Dion
  country: CA
  language: en
  voice: female
  fame: 5
  genres: [pop, adult contemporary, pop rock]
  moods: [passionate, romantic, epic]
  sound: skyscraping power ballads sung with total conviction
  kin: [Whitney Houston, Barbra Streisand, Mariah Carey, Michael Bolton, Bonnie Tyler, Adele]
  beyond: [Lara Fabian]
  tracks: |
    My Heart Will Go On | 1997 | Let's Talk About Love | 2 | romantic, epic | love, grief | from Titanic
    It's All Coming Back to Me Now | 1996 | Falling into You | 3 | epic, passionate | love, longing
    Because You Loved Me | 1996 | Falling into You | 2 | tender, uplifting | love
    The Power of Love | 1993 | The Colour of My Love | 3 | passionate, romantic | love
    Pour que tu m'aimes encore | 1995 | D'eux | 2 | passionate, bittersweet | longing | language fr
    That's the Way It Is | 1999 | All the Way... A Decade of Song | 3 | uplifting, hopeful | perseverance
    All By Myself | 1996 | Falling into You | 2 | lonely,passionate | loneliness
    Vole | 1995 | D'eux | 1 | sad, tender | grief | deep; language fr
- name: Cher
  country: US
  language: en
  voice: female
  fame: 5
  genres: [pop, dance-pop, pop rock]
  moods: [confident, anthemic, danceable]
  sound: a smoky contralto that outlasts every trend, from folk-pop to Auto-Tune
  kin: [Madonna, Cyndi Lauper, Kylie Minogue, Tina Turner, Bonnie Tyler, Laura Branigan, ABBA, Loleatta Holloway]
  tracks: |
    Believe | 1998 | Believe | 4 | euphoric, danceable | heartbreak, perseverance
    If I Could Turn Back Time | 1989 | Heart of Stone | 4 | anthemic, passionate | heartbreak
    Strong Enough | 1998 | Believe | 4 | triumphant, danceable | self-belief
    Gypsys, Tramps & Thieves | 1971 | | 3 | passionate | storytelling
    Bang Bang (My Baby Shot Me Down) | 1966 | The Sonny Side of Chér | 2 | melancholic, cinematic | heartbreak
    The Shoop Shoop Song (It's in His Kiss) | 1990 | | 4 | happy,playful | love | from Mermaids
    Just Like Jesse James | 1989 | Heart of Stone | 3 | confident,passionate | love
    I Walk on Guilded Splinters | 1969 | 3614 Jackson Highway | 3 | dark,groovy | | deep
- name: Kylie Minogue
  country: AU
  language: en
  voice: female
  fame: 4
  genres: [pop, dance-pop, nu-disco]
  moods: [danceable, euphoric, sensual]
  sound: featherlight vocals on immaculate mirrorball pop
  kin: [Madonna, Sophie Ellis-Bextor, Dua Lipa, Róisín Murphy, Girls Aloud, Jessie Ware, Annie, Goldfrapp]
  tracks: |
    Can't Get You out of My Head | 2001 | Fever | 4 | hypnotic, danceable | desire
    Love at First Sight | 2001 | Fever | 4 | euphoric, happy | love, music
    Padam Padam | 2023 | Tension | 4 | sensual, danceable | desire
    Spinning Around | 2000 | Light Years | 4 | groovy, happy | self-belief
    Confide in Me | 1994 | Kylie Minogue | 2 | sensual, cinematic | desire
- name: Cyndi Lauper
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, new wave, synth-pop]
  moods: [playful, tender, happy]
  sound: a hiccuping New York wail, equal parts riot and heartache
  kin: [Madonna, The Bangles, The Go-Go's, Belinda Carlisle, Kim Wilde, Chappell Roan, Culture Club, Book of Love, Annie]
  tracks: |
    Girls Just Want to Have Fun | 1983 | She's So Unusual | 4 | happy, playful | freedom, party
    Time After Time | 1983 | She's So Unusual | 2 | tender, bittersweet | love
    True Colors | 1986 | True Colors | 1 | tender, hopeful | self-belief, friendship
    All Through the Night | 1983 | She's So Unusual | 2 | dreamy, romantic | love, night
    I Drove All Night | 1989 | A Night to Remember | 4 | passionate, energetic | road, desire
- name: George Michael
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, blue-eyed soul, dance-pop, adult contemporary]
  moods: [smooth, sensual, reflective]
  sound: silken soul singing, from strutting funk to grown-up grief
  kin: [Wham!, Elton John, Simply Red, Seal, Annie Lennox, Sam Smith, Prince, Johnny Hates Jazz, Scritti Politti]
  tracks: |
    Careless Whisper | 1984 | Make It Big | 2 | smooth, melancholic | heartbreak
    Faith | 1987 | Faith | 4 | playful, confident | desire
    Freedom! '90 | 1990 | Listen Without Prejudice Vol. 1 | 4 | groovy, triumphant | freedom, identity
    Father Figure | 1987 | Faith | 2 | sensual, nocturnal | desire
    Fastlove | 1996 | Older | 3 | groovy, sensual | desire
    Jesus to a Child | 1996 | Older | 1 | sad, tender | grief
    One More Try | 1987 | Faith | 1 | sad,passionate | heartbreak
    They Won't Go When I Go | 1990 | Listen Without Prejudice Vol. 1 | 1 | spiritual, sparse | faith, death | deep
- name: Wham!
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, dance-pop, blue-eyed soul]
  moods: [happy, danceable, sunny]
  sound: suntanned Motown bounce with exuberant falsetto hooks
  kin: [George Michael, Culture Club, Rick Astley, Duran Duran, Spandau Ballet, Bananarama, ABC, Johnny Hates Jazz, Scritti Politti]
  tracks: |
    Last Christmas | 1984 | | 3 | bittersweet, nostalgic | christmas, heartbreak
    Wake Me Up Before You Go-Go | 1984 | Make It Big | 5 | happy, playful | dancing
    Everything She Wants | 1984 | Make It Big | 3 | groovy, tense | money
    Club Tropicana | 1983 | Fantastic | 4 | sunny, groovy | summer, travel
    I'm Your Man | 1985 | | 4 | confident, danceable | desire
- name: ABBA
  country: SE
  language: en
  voice: female
  fame: 5
  genres: [pop, europop, disco, euro disco]
  moods: [happy, bittersweet, danceable]
  sound: glittering twin-voice harmonies with Nordic sadness underneath
  kin: [Bee Gees, Olivia Newton-John, Carpenters, Boney M., Roxette, Ace of Base, Cher, Erasure, Sally Shapiro, Annie]
  tracks: |
    Dancing Queen | 1976 | Arrival | 4 | euphoric, danceable | dancing
    Gimme! Gimme! Gimme! (A Man After Midnight) | 1979 | | 4 | danceable, nocturnal | longing, night
    Mamma Mia | 1975 | ABBA | 4 | happy, playful | love
    The Winner Takes It All | 1980 | Super Trouper | 3 | sad, passionate | heartbreak
    Waterloo | 1974 | Waterloo | 5 | happy, energetic | love
    Slipping Through My Fingers | 1981 | The Visitors | 2 | tender, bittersweet | family, growing up
    Like an Angel Passing Through My Room | 1981 | The Visitors | 1 | sparse, reflective | night | deep
    If It Wasn't for the Nights | 1979 | Voulez-Vous | 4 | danceable, bittersweet | loneliness | deep
- name: Elton John
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, piano rock, soft rock]
  moods: [warm, anthemic, nostalgic]
  sound: gospel-fed piano and grand melodies in sequinned showman dress
  kin: [Billy Joel, George Michael, Queen, Phil Collins, Carole King, Robbie Williams, Scissor Sisters, MIKA, Emitt Rhodes, Jellyfish]
  tracks: |
    Rocket Man | 1972 | Honky Château | 2 | lonely, dreamy | space, loneliness
    Your Song | 1970 | Elton John | 2 | tender, romantic | love
    Tiny Dancer | 1971 | Madman Across the Water | 3 | warm, nostalgic | love | from Almost Famous
    I'm Still Standing | 1983 | Too Low for Zero | 5 | triumphant, energetic | perseverance
    Goodbye Yellow Brick Road | 1973 | Goodbye Yellow Brick Road | 3 | bittersweet, lush | farewell, home
    Bennie and the Jets | 1973 | Goodbye Yellow Brick Road | 3 | groovy, playful | music
    Step into Christmas | 1973 | | 4 | happy | christmas
    Amoreena | 1970 | Tumbleweed Connection | 3 | warm, groovy | longing | deep
    Mona Lisas and Mad Hatters | 1972 | Honky Château | 2 | reflective, tender | city | deep
    Can You Feel the Love Tonight | 1994 | The Lion King | 2 | romantic, tender | love | from The Lion King
    Circle of Life | 1994 | The Lion King | 3 | uplifting, epic | nature | from The Lion King
- name: Billy Joel
  country: US
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, piano rock, soft rock]
  moods: [nostalgic, warm, reflective]
  sound: barroom piano stories of New York strivers and romantics
  kin: [Elton John, Phil Collins, Paul Simon, Barry Manilow, Sara Bareilles, Sting, Joe Jackson, Ben Folds, Emitt Rhodes, Jellyfish]
  tracks: |
    Piano Man | 1973 | Piano Man | 3 | nostalgic, bittersweet | storytelling, drinking
    Uptown Girl | 1983 | An Innocent Man | 4 | happy, playful | love
    Vienna | 1977 | The Stranger | 2 | reflective, warm | growing up
    Just the Way You Are | 1977 | The Stranger | 2 | romantic, smooth | love
    We Didn't Start the Fire | 1989 | Storm Front | 4 | energetic, anthemic | history
    And So It Goes | 1989 | Storm Front | 1 | sad, sparse | heartbreak
    Summer, Highland Falls | 1976 | Turnstiles | 2 | reflective, bittersweet | mental health | deep
    Zanzibar | 1978 | 52nd Street | 4 | groovy, nocturnal | night | deep
- name: Phil Collins
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [pop, pop rock, soft rock, adult contemporary]
  moods: [passionate, melancholic, warm]
  sound: cavernous gated drums, punchy horns and bruised divorce ballads
  kin: [Genesis, Peter Gabriel, Sting, Elton John, Richard Marx, Billy Joel, Simply Red, The Blue Nile, Danny Wilson]
  tracks: |
    In the Air Tonight | 1981 | Face Value | 2 | tense, atmospheric | revenge
    Another Day in Paradise | 1989 | ...But Seriously | 3 | reflective, melancholic | protest
    Against All Odds (Take a Look at Me Now) | 1984 | | 2 | sad, passionate | heartbreak
    You'll Be in My Heart | 1999 | Tarzan | 3 | tender, uplifting | family | from Tarzan
    Sussudio | 1985 | No Jacket Required | 4 | danceable, happy | desire
    You Can't Hurry Love | 1982 | Hello, I Must Be Going! | 4 | happy,playful | love
    One More Night | 1985 | No Jacket Required | 1 | tender,romantic | longing
    The Roof Is Leaking | 1981 | Face Value | 1 | sparse, melancholic | winter, family | deep
    Strangers Like Me | 1999 | Tarzan | 4 | uplifting | | from Tarzan
    Son of Man | 1999 | Tarzan | 4 | uplifting | growing up | from Tarzan
- name: Carpenters
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, soft rock, adult contemporary]
  moods: [tender, warm, melancholic]
  sound: a close, velvet alto wrapped in immaculate stacked harmonies
  kin: [Olivia Newton-John, Bread, Barry Manilow, Carole King, Barbra Streisand, ABBA, Air Supply, Margo Guryan, Evie Sands]
  tracks: |
    (They Long to Be) Close to You | 1970 | Close to You | 2 | romantic, tender | love
    We've Only Just Begun | 1970 | Close to You | 2 | hopeful, warm | wedding, love
    Top of the World | 1972 | A Song for You | 3 | happy, sunny | love
    Rainy Days and Mondays | 1971 | Carpenters | 2 | melancholic, lonely | rain, loneliness
    Merry Christmas Darling | 1970 | | 1 | tender, warm | christmas, longing
    Sleigh Ride | 1978 | Christmas Portrait | 3 | happy, lush | christmas
- name: Olivia Newton-John
  country: AU
  language: en
  voice: female
  fame: 4
  genres: [pop, soft rock, country pop]
  moods: [romantic, warm, tender]
  sound: a breathy, sweet soprano moving from country ballads to aerobics pop
  kin: [Carpenters, ABBA, Bee Gees, Barbra Streisand, Kylie Minogue, Air Supply, Laura Branigan, Margo Guryan, Evie Sands]
  tracks: |
    Physical | 1981 | Physical | 4 | playful, danceable | desire
    Hopelessly Devoted to You | 1978 | Grease | 2 | romantic, sad | longing | from Grease
    Magic | 1980 | Xanadu | 3 | dreamy, smooth | love | from Xanadu
    Have You Never Been Mellow | 1975 | Have You Never Been Mellow | 2 | mellow, warm
    You're the One That I Want | 1978 | Grease | 4 | happy, danceable | love | from Grease; with John Travolta
    Summer Nights | 1978 | Grease | 3 | playful, nostalgic | summer | from Grease; with John Travolta
- name: Barbra Streisand
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, traditional pop, adult contemporary]
  moods: [romantic, passionate, lush]
  sound: theatrical phrasing and seemingly endless held notes
  kin: [Céline Dion, Barry Manilow, Judy Garland, Carpenters, Whitney Houston, Olivia Newton-John, Laura Nyro, Bette Midler]
  tracks: |
    The Way We Were | 1973 | The Way We Were | 2 | nostalgic, bittersweet | love | from The Way We Were
    Woman in Love | 1980 | Guilty | 2 | passionate, romantic | love
    Don't Rain on My Parade | 1964 | Funny Girl | 4 | triumphant, confident | self-belief | from Funny Girl
    Evergreen | 1976 | A Star Is Born | 1 | tender, romantic | love | from A Star Is Born
- name: Rick Astley
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, dance-pop, blue-eyed soul]
  moods: [happy, danceable, romantic]
  sound: an improbably deep soul baritone on bouncing drum-machine pop
  kin: [Wham!, Bananarama, Kylie Minogue, Johnny Hates Jazz, Simply Red, Dead Or Alive, Go West]
  tracks: |
    Never Gonna Give You Up | 1987 | Whenever You Need Somebody | 4 | happy, danceable | love
    Together Forever | 1987 | Whenever You Need Somebody | 4 | happy, danceable | love
    Cry for Help | 1991 | Free | 2 | passionate, reflective
- name: Belinda Carlisle
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, adult contemporary]
  moods: [uplifting, romantic, anthemic]
  sound: a quivering vibrato on widescreen Californian choruses
  kin: [The Go-Go's, The Bangles, Kim Wilde, Roxette, Cyndi Lauper, Cher, Laura Branigan]
  tracks: |
    Heaven Is a Place on Earth | 1987 | Heaven on Earth | 4 | euphoric, anthemic | love
    Circle in the Sand | 1987 | Heaven on Earth | 3 | dreamy, romantic | love, sea
    Mad About You | 1986 | Belinda | 4 | sunny, happy | love
- name: Roxette
  country: SE
  language: en
  voice: mixed
  fame: 4
  genres: [pop, pop rock, soft rock, europop]
  moods: [anthemic, romantic, energetic]
  sound: crunchy Swedish hooks and windswept power ballads
  kin: [Belinda Carlisle, ABBA, a-ha, Bonnie Tyler, Savage Garden, Bryan Adams, The Bangles, Ladyhawke]
  tracks: |
    It Must Have Been Love | 1990 | | 2 | sad, passionate | heartbreak | from Pretty Woman
    Listen to Your Heart | 1988 | Look Sharp! | 3 | passionate, epic | love
    The Look | 1988 | Look Sharp! | 4 | confident, energetic | desire
    Joyride | 1991 | Joyride | 4 | happy, playful | love
- name: Bonnie Tyler
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, pop rock, soft rock]
  moods: [passionate, epic, anthemic]
  sound: a gravelled Welsh rasp riding thunderous melodrama
  kin: [Meat Loaf, Laura Branigan, Cher, Roxette, Air Supply, Céline Dion, Tina Turner]
  tracks: |
    Total Eclipse of the Heart | 1983 | Faster Than the Speed of Night | 3 | epic, passionate | longing
    Holding Out for a Hero | 1984 | Footloose | 5 | epic, energetic | longing | from Footloose
    It's a Heartache | 1977 | Natural Force | 3 | bittersweet, raw | heartbreak
- name: Paula Abdul
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, new jack swing]
  moods: [danceable, playful, groovy]
  sound: snappy new jack swing built for choreography
  kin: [Janet Jackson, Madonna, New Kids on the Block, Bananarama, Jennifer Lopez, Belinda Carlisle, Kylie Minogue]
  tracks: |
    Straight Up | 1988 | Forever Your Girl | 4 | confident, groovy | love
    Opposites Attract | 1988 | Forever Your Girl | 4 | playful, danceable | love
    Rush Rush | 1991 | Spellbound | 2 | romantic, tender | longing
- name: Bananarama
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, new wave]
  moods: [danceable, playful, sunny]
  sound: nonchalant unison singing over bright hi-NRG beats
  kin: [Kim Wilde, The Bangles, Dead Or Alive, Rick Astley, Wham!, Strawberry Switchblade, Spice Girls]
  tracks: |
    Cruel Summer | 1983 | Bananarama | 3 | bittersweet, groovy | summer, loneliness | from The Karate Kid
    Venus | 1986 | True Confessions | 4 | danceable, confident | desire
    Love in the First Degree | 1987 | Wow! | 4 | happy, danceable | love
- name: The Bangles
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop rock, jangle pop, power pop, paisley underground]
  moods: [sunny, playful, romantic]
  sound: four-part sixties harmonies over chiming Rickenbackers
  kin: [The Go-Go's, Belinda Carlisle, Cyndi Lauper, Bananarama, Roxette, Kim Wilde, Pretenders, Rain Parade, The Plimsouls]
  tracks: |
    Eternal Flame | 1988 | Everything | 2 | romantic, tender | love
    Manic Monday | 1986 | Different Light | 3 | sunny, playful | work, morning
    Walk Like an Egyptian | 1986 | Different Light | 4 | quirky, danceable | dancing
    Hazy Shade of Winter | 1987 | | 5 | energetic, tense | winter
- name: Laura Branigan
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, synth-pop]
  moods: [passionate, danceable, nocturnal]
  sound: a full-throated belt on dramatic Italian-born disco tunes
  kin: [Bonnie Tyler, Kim Wilde, Cher, Belinda Carlisle, Berlin, Olivia Newton-John, Irene Cara]
  tracks: |
    Self Control | 1984 | Self Control | 3 | nocturnal, sensual | night, city
    Gloria | 1982 | Branigan | 5 | euphoric, energetic
    Solitaire | 1983 | Branigan 2 | 4 | passionate | heartbreak
- name: Seal
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop soul, adult contemporary]
  moods: [passionate, lush, romantic]
  sound: a husky, searching voice inside sumptuous Trevor Horn productions
  kin: [George Michael, Annie Lennox, Sting, Simply Red, Peter Gabriel, Sade, Savage Garden, The Blue Nile, Danny Wilson]
  tracks: |
    Kiss from a Rose | 1994 | Seal | 3 | romantic, lush | love | from Batman Forever
    Crazy | 1990 | Seal | 4 | hypnotic, uplifting | freedom
    Love's Divine | 2003 | Seal IV | 2 | spiritual, passionate | love
    Violet | 1991 | Seal | 1 | dreamy, mellow | | deep
- name: Annie Lennox
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, adult contemporary, blue-eyed soul]
  moods: [passionate, lush, melancholic]
  sound: a regal contralto turning regret into stately soul
  kin: [Eurythmics, Seal, George Michael, Sting, Kate Bush, Adele, Sinéad O'Connor, Jane Siberry, Happy Rhodes]
  tracks: |
    Walking on Broken Glass | 1992 | Diva | 4 | bittersweet, playful | heartbreak
    Why | 1992 | Diva | 2 | sad, lush | heartbreak
    No More "I Love You's" | 1995 | Medusa | 2 | dreamy, quirky | heartbreak
    Into the West | 2003 | | 1 | tender, epic | farewell, death | from The Lord of the Rings
- name: Sting
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, sophisti-pop, adult contemporary]
  moods: [reflective, smooth, mellow]
  sound: literate, jazz-schooled songs in a high sandy tenor
  kin: [Peter Gabriel, Phil Collins, Seal, Annie Lennox, Paul Simon, Simply Red, The Police, The Blue Nile, Danny Wilson]
  tracks: |
    Shape of My Heart | 1993 | Ten Summoner's Tales | 2 | reflective, melancholic | | from Léon
    Fields of Gold | 1993 | Ten Summoner's Tales | 2 | tender, nostalgic | love
    Englishman in New York | 1987 | ...Nothing Like the Sun | 3 | smooth, groovy | identity, city
    Fragile | 1987 | ...Nothing Like the Sun | 1 | sad, tender | war
    Desert Rose | 1999 | Brand New Day | 3 | hypnotic, passionate | longing | with Cheb Mami
- name: Richard Marx
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, adult contemporary]
  moods: [romantic, tender, passionate]
  sound: raspy long-distance love ballads with radio-rock polish
  kin: [Michael Bolton, Bryan Adams, Air Supply, Phil Collins, Savage Garden, Roxette, Chicago]
  tracks: |
    Right Here Waiting | 1989 | Repeat Offender | 1 | romantic, sad | longing
    Hazard | 1991 | Rush Street | 2 | melancholic, atmospheric | storytelling, crime
    Should've Known Better | 1987 | Richard Marx | 4 | energetic, passionate | heartbreak
- name: Michael Bolton
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, adult contemporary, blue-eyed soul]
  moods: [romantic, passionate]
  sound: hoarse, all-out soul belting on enormous ballads
  kin: [Richard Marx, Céline Dion, Air Supply, Phil Collins, Barry Manilow, Simply Red, Lionel Richie]
  tracks: |
    How Am I Supposed to Live Without You | 1989 | Soul Provider | 2 | sad, passionate | heartbreak
    When a Man Loves a Woman | 1991 | Time, Love & Tenderness | 3 | passionate, romantic | love
    Go the Distance | 1997 | | 3 | uplifting, epic | perseverance | from Hercules
- name: Savage Garden
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [pop, pop rock, adult contemporary]
  moods: [romantic, tender, smooth]
  sound: airy falsetto devotion and fast-talking synth-pop
  kin: [Roxette, Backstreet Boys, Natalie Imbruglia, Richard Marx, Westlife, George Michael, Seal]
  tracks: |
    Truly Madly Deeply | 1997 | Savage Garden | 2 | romantic, tender | love
    I Want You | 1996 | Savage Garden | 4 | energetic, sensual | desire
    I Knew I Loved You | 1999 | Affirmation | 2 | romantic, warm | love
- name: Dido
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, adult contemporary, downtempo]
  moods: [mellow, tender, bittersweet]
  sound: a soft, catching voice over gentle folk and trip-hop beats
  kin: [Natalie Imbruglia, Morcheeba, Faithless, James Blunt, Imogen Heap, Everything But The Girl, Sarah McLachlan, Emilíana Torrini]
  tracks: |
    Thank You | 1999 | No Angel | 2 | mellow, warm | love, rain
    White Flag | 2003 | Life for Rent | 2 | bittersweet, tender | love, heartbreak
    Here with Me | 1999 | No Angel | 3 | atmospheric, passionate | longing | from Roswell
    Sand in My Shoes | 2003 | Life for Rent | 3 | nostalgic, mellow | travel, longing
- name: Barry Manilow
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, adult contemporary, soft rock]
  moods: [romantic, lush, nostalgic]
  sound: showbiz piano ballads that climb to a big key change
  kin: [Barbra Streisand, Neil Diamond, Carpenters, Air Supply, Billy Joel, Michael Bolton, Elton John, Marc Jordan]
  tracks: |
    Mandy | 1974 | Barry Manilow II | 2 | sad, lush | heartbreak
    Copacabana (At the Copa) | 1978 | Even Now | 4 | danceable, playful | storytelling
    Can't Smile Without You | 1978 | Even Now | 2 | warm, happy | love
- name: Air Supply
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [pop, soft rock, adult contemporary]
  moods: [romantic, tender, lush]
  sound: high-tenor heartache swelling into orchestral finales
  kin: [Richard Marx, Chicago, Barry Manilow, Michael Bolton, Carpenters, Bonnie Tyler, Bread]
  tracks: |
    All Out of Love | 1980 | Lost in Love | 2 | sad, romantic | heartbreak
    Making Love Out of Nothing at All | 1983 | | 3 | epic, passionate | love
    Lost in Love | 1980 | Lost in Love | 2 | mellow, romantic | love
- name: Kim Wilde
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, new wave, synth-pop]
  moods: [energetic, danceable, confident]
  sound: cool, pouting vocals over urgent buzzing synths
  kin: [Bananarama, Laura Branigan, Belinda Carlisle, Berlin, Nik Kershaw, Cyndi Lauper, Blondie]
  tracks: |
    Kids in America | 1981 | Kim Wilde | 5 | energetic, anthemic | city, party
    Cambodia | 1981 | Select | 3 | melancholic, atmospheric | war, storytelling
    You Keep Me Hangin' On | 1986 | Another Step | 4 | danceable, passionate | heartbreak
- name: Robbie Williams
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, britpop]
  moods: [anthemic, confident, playful]
  sound: cheeky stadium swagger with self-doubt showing through
  kin: [Take That, George Michael, Elton John, Harry Styles, Kylie Minogue, James Blunt, Westlife]
  tracks: |
    Angels | 1997 | Life Thru a Lens | 3 | anthemic, tender | love
    Feel | 2002 | Escapology | 3 | reflective, passionate | longing
    Rock DJ | 2000 | Sing When You're Winning | 4 | groovy, playful | party
    Let Me Entertain You | 1997 | Life Thru a Lens | 5 | energetic, confident | party
- name: James Blunt
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [pop, pop rock, singer-songwriter]
  moods: [melancholic, romantic, tender]
  sound: quavering high-voiced ballads of love glimpsed and lost
  kin: [Lewis Capaldi, The Script, Ed Sheeran, Dido, Train, Robbie Williams, Prateek Kuhad, Wrabel, David Gray]
  tracks: |
    You're Beautiful | 2004 | Back to Bedlam | 2 | bittersweet, romantic | longing | explicit
    Goodbye My Lover | 2004 | Back to Bedlam | 1 | sad, sparse | heartbreak, farewell
    1973 | 2007 | All the Lost Souls | 3 | nostalgic | love
    Monsters | 2019 | Once Upon a Mind | 1 | sad, tender | family, farewell
- name: Natalie Imbruglia
  country: AU
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, adult contemporary]
  moods: [bittersweet, reflective]
  sound: wistful strummed pop with a frayed nineties edge
  kin: [Dido, Nelly Furtado, Savage Garden, Natasha Bedingfield, Sara Bareilles, The Corrs, Michelle Branch]
  tracks: |
    Torn | 1997 | Left of the Middle | 3 | bittersweet, passionate | heartbreak
    Shiver | 2005 | Counting Down the Days | 3 | bittersweet, warm | longing
    Wrong Impression | 2001 | White Lilies Island | 3 | sunny, romantic | love
- name: Sara Bareilles
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, piano rock, singer-songwriter]
  moods: [warm, hopeful, tender]
  sound: wry, big-hearted piano pop with Broadway craft
  kin: [Billy Joel, Natasha Bedingfield, Kelly Clarkson, Regina Spektor, Adele, Train, Ingrid Michaelson]
  tracks: |
    Love Song | 2007 | Little Voice | 4 | confident, playful | self-belief
    Brave | 2013 | The Blessed Unrest | 4 | uplifting, anthemic | self-belief
    Gravity | 2007 | Little Voice | 1 | sad, tender | heartbreak
    She Used to Be Mine | 2015 | What's Inside: Songs from Waitress | 2 | sad, passionate | identity | from Waitress
- name: Adele
  country: GB
  language: en
  voice: female
  fame: 5
  genres: [pop, pop soul, adult contemporary]
  moods: [passionate, sad, reflective]
  sound: huge, smoky-voiced ballads that sift the wreckage of love
  kin: [Sam Smith, Amy Winehouse, Lewis Capaldi, RAYE, Whitney Houston, Sia, Annie Lennox, Charlotte Day Wilson, Lady Wray, Duffy]
  tracks: |
    Someone Like You | 2011 | 21 | 2 | sad, sparse | heartbreak
    Rolling in the Deep | 2010 | 21 | 4 | angry, passionate | heartbreak, revenge
    Hello | 2015 | 25 | 3 | sad, epic | heartbreak
    Easy on Me | 2021 | 30 | 2 | tender, reflective | family, heartbreak
    Set Fire to the Rain | 2011 | 21 | 4 | passionate, epic | heartbreak
    Skyfall | 2012 | | 3 | cinematic, dark | | from Skyfall
    Million Years Ago | 2015 | 25 | 1 | nostalgic, sad | growing up | deep
    My Same | 2008 | 19 | 3 | playful, groovy | friendship | deep
- name: Josh Groban
  country: US
  language: en
  voice: male
  fame: 4
  genres: [pop, classical crossover, operatic pop]
  moods: [uplifting, lush]
  sound: a burnished baritone on orchestral ballads
  kin: [Andrea Bocelli, Michael Bublé, Céline Dion, Barbra Streisand, Hugh Jackman, The Piano Guys, Luciano Pavarotti]
  tracks: |
    You Raise Me Up | 2003 | Closer | 2 | uplifting, spiritual | faith
    Believe | 2004 | The Polar Express | 2 | hopeful, lush | christmas | from The Polar Express
    To Where You Are | 2001 | Josh Groban | 1 | tender, sad | grief
- name: The Corrs
  country: IE
  language: en
  voice: female
  fame: 4
  genres: [pop, pop rock, celtic]
  moods: [romantic, sunny]
  sound: sibling harmonies laced with fiddle and tin whistle
  kin: [The Cranberries, Natalie Imbruglia, Shania Twain, Dido, Sixpence None the Richer, Fleetwood Mac, Clannad]
  tracks: |
    Breathless | 2000 | In Blue | 4 | happy, romantic | desire
    Runaway | 1995 | Forgiven, Not Forgotten | 2 | romantic | love
    What Can I Do | 1997 | Talk on Corners | 2 | bittersweet | longing
- name: Bette Midler
  country: US
  language: en
  voice: female
  fame: 4
  genres: [pop, adult contemporary, cabaret]
  moods: [tender, passionate]
  sound: brassy showmanship and tear-jerking ballads
  kin: [Barbra Streisand, Barry Manilow, Liza Minnelli, Cher, Céline Dion, Carly Simon, Judy Garland]
  tracks: |
    Wind Beneath My Wings | 1988 | Beaches | 2 | tender, uplifting | friendship | from Beaches
    The Rose | 1979 | The Rose | 1 | tender, hopeful | love
    From a Distance | 1990 | Some People's Lives | 2 | hopeful | faith
- name: Irene Cara
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, post-disco]
  moods: [triumphant, uplifting]
  sound: leg-warmer anthems about making it
  kin: [Laura Branigan, Donna Summer, The Pointer Sisters, Bonnie Tyler, Olivia Newton-John, Whitney Houston, Kenny Loggins]
  tracks: |
    Flashdance... What a Feeling | 1983 | Flashdance | 4 | triumphant, euphoric | dancing | from Flashdance
    Fame | 1980 | Fame | 4 | triumphant, danceable | self-belief | from Fame
    Out Here on My Own | 1980 | Fame | 1 | lonely, tender | loneliness | from Fame
- name: Chris Rea
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, soft rock, blues rock]
  moods: [mellow, warm]
  sound: a gravel voice and slide guitar made for motorways
  kin: [Dire Straits, Eric Clapton, J.J. Cale, Joe Cocker, Gerry Rafferty, Sting, Mark Knopfler]
  tracks: |
    Driving Home for Christmas | 1986 | | 3 | warm, happy | christmas, road
    The Road to Hell (Part 2) | 1989 | The Road to Hell | 3 | dark, groovy | road
    On the Beach | 1986 | On the Beach | 2 | mellow, nostalgic | summer
- name: Wilson Phillips
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, adult contemporary, soft rock]
  moods: [uplifting, warm]
  sound: sunlit three-part California harmonies
  kin: [Belinda Carlisle, The Bangles, The Corrs, Richard Marx, Roxette, Amy Grant, Carpenters]
  tracks: |
    Hold On | 1990 | Wilson Phillips | 3 | uplifting | perseverance
    Release Me | 1990 | Wilson Phillips | 2 | bittersweet | heartbreak
    You're in Love | 1990 | Wilson Phillips | 2 | tender | heartbreak
- name: Amy Grant
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, adult contemporary, contemporary christian]
  moods: [warm, happy]
  sound: wholesome pop that crossed from church to the charts
  kin: [Wilson Phillips, Rich Mullins, Lauren Daigle, Belinda Carlisle, Olivia Newton-John, Richard Marx, Faith Hill]
  tracks: |
    Baby Baby | 1991 | Heart in Motion | 4 | happy | love
    El Shaddai | 1982 | Age to Age | 1 | spiritual | faith
    Breath of Heaven (Mary's Song) | 1992 | Home for Christmas | 1 | spiritual, tender | christmas
- name: Modern Talking
  country: DE
  language: en
  voice: male
  fame: 4
  genres: [pop, synth-pop, euro disco]
  moods: [danceable, romantic]
  sound: falsetto choruses over pastel drum machines
  kin: [Boney M., Alphaville, Baltimora, Ace of Base, Pet Shop Boys, Laura Branigan, Dead Or Alive]
  tracks: |
    Cheri, Cheri Lady | 1985 | Let's Talk About Love | 4 | danceable, romantic | love
    You're My Heart, You're My Soul | 1984 | The 1st Album | 4 | danceable | love
    Brother Louie | 1986 | Ready for Romance | 4 | danceable | love
