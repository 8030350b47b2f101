- name: Lin-Manuel Miranda
  aliases: [Original Broadway Cast of Hamilton]
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [show tunes, soundtrack, hip hop]
  moods: [energetic, passionate]
  sound: rapid-fire rhymes that brought hip hop to Broadway
  kin: [Jonathan Larson, Stephen Sondheim, Jorge Rivera-Herrans, Alan Menken, Auli'i Cravalho, Ben Platt, Dave Malloy]
  tracks: |
    Alexander Hamilton | 2015 | Hamilton | 3 | confident, epic | history, storytelling | from Hamilton; explicit
    My Shot | 2015 | Hamilton | 4 | confident, anthemic | self-belief, history | from Hamilton; explicit; voice male
    Wait for It | 2015 | Hamilton | 3 | passionate, reflective | perseverance | from Hamilton; with Leslie Odom Jr.; voice male
    Satisfied | 2015 | Hamilton | 4 | passionate, bittersweet | longing | from Hamilton; with Renée Elise Goldsberry; voice female
    We Don't Talk About Bruno | 2021 | Encanto | 4 | playful, danceable | family | from Encanto; genre disney
    Surface Pressure | 2021 | Encanto | 4 | tense, danceable | family, mental health | from Encanto; genre disney; with Jessica Darrow; voice female
    You're Welcome | 2016 | Moana | 4 | playful, confident | | from Moana; genre disney; with Dwayne Johnson; voice male
    Breathe | 2008 | In the Heights | 2 | tender, bittersweet | home | from In the Heights; deep; voice female
    We Know the Way | 2016 | Moana | 3 | uplifting, triumphant | sea | from Moana; with Opetaia Foa'i
    You'll Be Back | 2015 | Hamilton | 3 | funny, playful | history | from Hamilton; with Jonathan Groff; voice male
    The Family Madrigal | 2021 | Encanto | 4 | happy, playful | family | from Encanto; with Stephanie Beatriz; voice female
- name: Andrew Lloyd Webber
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [show tunes, classical crossover]
  moods: [passionate, epic]
  instruments: [orchestra]
  sound: chandelier-sized melodies between opera and rock
  kin: [Claude-Michel Schönberg, Stephen Sondheim, Alan Menken, Lea Salonga, Giacomo Puccini, Leonard Bernstein, Hugh Jackman, Jason Robert Brown, Adam Guettel]
  tracks: |
    The Phantom of the Opera | 1987 | The Phantom of the Opera | 4 | dark, epic | desire | from The Phantom of the Opera
    The Music of the Night | 1987 | The Phantom of the Opera | 2 | sensual, lush | night, music | from The Phantom of the Opera; voice male
    All I Ask of You | 1987 | The Phantom of the Opera | 2 | romantic, tender | love | from The Phantom of the Opera
    Memory | 1981 | Cats | 2 | nostalgic, sad | loneliness | from Cats; voice female
    Don't Cry for Me Argentina | 1976 | Evita | 2 | passionate, bittersweet | | from Evita; voice female
- name: Stephen Sondheim
  aliases: [Sondheim]
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [show tunes, traditional pop]
  moods: [bittersweet, complex]
  instruments: [orchestra]
  sound: intricate rhymes and grown-up ambivalence set to restless harmony
  kin: [Leonard Bernstein, Jason Robert Brown, Adam Guettel, William Finn, Jonathan Larson, Lin-Manuel Miranda, Dave Malloy]
  tracks: |
    Send in the Clowns | 1973 | A Little Night Music | 1 | bittersweet, sad | heartbreak | from A Little Night Music; voice female
    Being Alive | 1970 | Company | 3 | passionate, hopeful | love, loneliness | from Company; voice male
    No One Is Alone | 1988 | Into the Woods | 1 | tender, hopeful | grief | from Into the Woods
    A Little Priest | 1979 | Sweeney Todd | 3 | funny, dark | crime | from Sweeney Todd
- name: Alan Menken
  country: US
  language: en
  voice: mixed
  fame: 4
  genres: [show tunes, film musical, disney, soundtrack]
  moods: [happy, romantic, uplifting]
  instruments: [orchestra]
  sound: the yearning ballads and showstoppers of Disney's renaissance
  kin: [Lea Salonga, Idina Menzel, Auli'i Cravalho, Lin-Manuel Miranda, Julie Andrews, Andrew Lloyd Webber, Danny Elfman, Jason Robert Brown, Adam Guettel]
  tracks: |
    Under the Sea | 1989 | The Little Mermaid | 4 | happy, sunny | sea, children | from The Little Mermaid; with Samuel E. Wright; voice male
    Part of Your World | 1989 | The Little Mermaid | 2 | hopeful, tender | longing | from The Little Mermaid; with Jodi Benson; voice female
    Beauty and the Beast | 1991 | Beauty and the Beast | 2 | romantic, tender | love | from Beauty and the Beast; with Angela Lansbury; voice female
    Be Our Guest | 1991 | Beauty and the Beast | 4 | playful, happy | children | from Beauty and the Beast
    Friend Like Me | 1992 | Aladdin | 4 | funny, energetic | friendship | from Aladdin; with Robin Williams; voice male
    I See the Light | 2010 | Tangled | 2 | romantic, warm | love | from Tangled; with Mandy Moore; with Zachary Levi
    Colors of the Wind | 1995 | Pocahontas | 2 | uplifting, lush | nature | from Pocahontas; with Judy Kuhn; voice female
    Go the Distance | 1997 | Hercules | 3 | hopeful, triumphant | perseverance | from Hercules; with Roger Bart; voice male
    Hellfire | 1996 | The Hunchback of Notre Dame | 3 | dark, epic | desire, faith | from The Hunchback of Notre Dame; deep; voice male
    Prince Ali | 1992 | Aladdin | 4 | playful, triumphant | | from Aladdin; with Robin Williams; voice male
    Belle | 1991 | Beauty and the Beast | 3 | happy, playful | | from Beauty and the Beast; with Paige O'Hara
    Kiss the Girl | 1989 | The Little Mermaid | 2 | romantic, playful | love | from The Little Mermaid; with Samuel E. Wright; voice male
    When Will My Life Begin? | 2010 | Tangled | 3 | happy, hopeful | | from Tangled; with Mandy Moore; voice female
    Mother Knows Best | 2010 | Tangled | 3 | playful, dark | family | from Tangled; with Donna Murphy; voice female
- name: Idina Menzel
  country: US
  language: en
  voice: female
  fame: 4
  genres: [show tunes, disney, pop]
  moods: [triumphant, passionate]
  sound: a steely, roof-raising belt for witches and ice queens
  kin: [Lea Salonga, Auli'i Cravalho, Alan Menken, Ben Platt, Jonathan Larson, Barbra Streisand, Hugh Jackman, Jason Robert Brown, Adam Guettel]
  tracks: |
    Let It Go | 2013 | Frozen | 3 | triumphant, anthemic | freedom, self-belief | from Frozen
    Defying Gravity | 2003 | Wicked | 4 | triumphant, epic | freedom, self-belief | from Wicked; with Kristin Chenoweth
    For Good | 2003 | Wicked | 2 | tender, bittersweet | friendship, farewell | from Wicked; with Kristin Chenoweth
    Into the Unknown | 2019 | Frozen II | 4 | epic, passionate | longing | from Frozen II; with AURORA
    Show Yourself | 2019 | Frozen II | 3 | uplifting, epic | identity | from Frozen II; with Evan Rachel Wood
    For the First Time in Forever | 2013 | Frozen | 4 | happy, hopeful | | from Frozen; with Kristen Bell
- name: Julie Andrews
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [show tunes, traditional pop, soundtrack, film musical]
  moods: [happy, warm]
  sound: a crystalline soprano with spit-spot diction
  kin: [Judy Garland, Lea Salonga, Alan Menken, Leonard Bernstein, Barbra Streisand, Liza Minnelli, The Muppets, Blossom Dearie]
  tracks: |
    My Favorite Things | 1965 | The Sound of Music | 3 | warm, playful | | from The Sound of Music
    Do-Re-Mi | 1965 | The Sound of Music | 3 | happy, playful | music, children | from The Sound of Music
    Supercalifragilisticexpialidocious | 1964 | Mary Poppins | 4 | playful, funny | children | from Mary Poppins; genre disney; with Dick Van Dyke; voice mixed
    A Spoonful of Sugar | 1964 | Mary Poppins | 3 | happy, playful | work, children | from Mary Poppins; genre disney
    I Could Have Danced All Night | 1956 | My Fair Lady | 3 | euphoric, romantic | dancing | from My Fair Lady
- name: Judy Garland
  country: US
  language: en
  voice: female
  fame: 4
  genres: [traditional pop, show tunes, vocal jazz, film musical]
  moods: [passionate, nostalgic]
  sound: a throbbing, all-or-nothing voice from Hollywood's golden age
  kin: [Liza Minnelli, Barbra Streisand, Julie Andrews, Frank Sinatra, Peggy Lee, Bing Crosby, Ella Fitzgerald, Blossom Dearie]
  tracks: |
    Over the Rainbow | 1939 | | 1 | hopeful, dreamy | longing | from The Wizard of Oz
    Have Yourself a Merry Little Christmas | 1944 | | 1 | bittersweet, tender | christmas | from Meet Me in St. Louis
    The Trolley Song | 1944 | | 4 | happy, romantic | love | from Meet Me in St. Louis
    Get Happy | 1950 | | 4 | happy, uplifting | faith | from Summer Stock
    The Man That Got Away | 1954 | | 3 | passionate, sad | heartbreak | from A Star Is Born
- name: Liza Minnelli
  country: US
  language: en
  voice: female
  fame: 3
  genres: [show tunes, traditional pop, cabaret, film musical]
  moods: [passionate, confident]
  sound: sequinned, go-for-broke showstoppers with a catch in the throat
  kin: [Judy Garland, Barbra Streisand, Stephen Sondheim, Eartha Kitt, Frank Sinatra, Idina Menzel, Julie Andrews]
  tracks: |
    Cabaret | 1972 | Cabaret | 4 | confident, bittersweet | party | from Cabaret
    Maybe This Time | 1972 | Cabaret | 3 | hopeful, passionate | love | from Cabaret
    Mein Herr | 1972 | Cabaret | 3 | playful, sensual | farewell | from Cabaret
- name: Hugh Jackman
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [show tunes, soundtrack, pop, film musical]
  moods: [anthemic, uplifting]
  sound: ringmaster charisma and stomping, arena-sized show tunes
  kin: [Ben Platt, Idina Menzel, Claude-Michel Schönberg, Lin-Manuel Miranda, Andrew Lloyd Webber, Alan Menken, Justin Hurwitz, Jason Robert Brown, Adam Guettel]
  tracks: |
    The Greatest Show | 2017 | The Greatest Showman | 5 | anthemic, triumphant | | from The Greatest Showman; voice mixed
    A Million Dreams | 2017 | The Greatest Showman | 3 | hopeful, uplifting | self-belief | from The Greatest Showman; voice mixed; with Ziv Zaifman; with Michelle Williams
    From Now On | 2017 | The Greatest Showman | 4 | uplifting, anthemic | home | from The Greatest Showman
    The Other Side | 2017 | The Greatest Showman | 4 | playful, energetic | freedom | from The Greatest Showman; with Zac Efron
    Who Am I? | 2012 | Les Misérables | 3 | passionate, tense | identity | from Les Misérables
- name: Ben Platt
  country: US
  language: en
  voice: male
  fame: 3
  genres: [show tunes, pop]
  moods: [passionate, tender]
  sound: a quivering, wide-open tenor for anxious outsiders
  kin: [Hugh Jackman, Idina Menzel, Jason Robert Brown, Joe Iconis, Lin-Manuel Miranda, Jonathan Larson, William Finn]
  tracks: |
    Waving Through a Window | 2017 | Dear Evan Hansen | 4 | passionate, lonely | loneliness, mental health | from Dear Evan Hansen
    You Will Be Found | 2017 | Dear Evan Hansen | 3 | hopeful, anthemic | friendship | from Dear Evan Hansen; voice mixed
    Grow as We Go | 2019 | Sing to Me Instead | 2 | tender, hopeful | love
- name: Claude-Michel Schönberg
  country: FR
  language: en
  voice: mixed
  fame: 3
  genres: [show tunes, classical crossover]
  moods: [epic, passionate]
  instruments: [orchestra]
  sound: sung-through epics of barricades and doomed love
  kin: [Andrew Lloyd Webber, Lea Salonga, Hugh Jackman, Stephen Sondheim, Alan Menken, Dave Malloy, Giacomo Puccini]
  tracks: |
    I Dreamed a Dream | 1985 | Les Misérables | 2 | sad, passionate | heartbreak | from Les Misérables; voice female
    Do You Hear the People Sing? | 1985 | Les Misérables | 4 | anthemic, rebellious | protest, freedom | from Les Misérables
    One Day More | 1985 | Les Misérables | 4 | epic, passionate | | from Les Misérables
    On My Own | 1985 | Les Misérables | 2 | lonely, passionate | longing | from Les Misérables; voice female
- name: Jonathan Larson
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [show tunes, pop rock]
  moods: [passionate, uplifting]
  instruments: [piano]
  sound: urgent rock anthems for broke New York bohemians
  kin: [Lin-Manuel Miranda, Stephen Sondheim, Idina Menzel, Jason Robert Brown, William Finn, Joe Iconis, Ben Platt]
  tracks: |
    Seasons of Love | 1996 | Rent | 3 | uplifting, warm | love, friendship | from Rent
    One Song Glory | 1996 | Rent | 3 | passionate, bittersweet | death, music | from Rent; voice male
    30/90 | 2001 | tick, tick... BOOM! | 4 | energetic, tense | birthday, growing up | from tick, tick... BOOM!; explicit
- name: Leonard Bernstein
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [show tunes, classical, orchestral]
  moods: [energetic, romantic]
  instruments: [orchestra]
  sound: symphonic Broadway crackling with jazz and mambo
  kin: [Stephen Sondheim, George Gershwin, Adam Guettel, Samuel Barber, Andrew Lloyd Webber, Julie Andrews, Igor Stravinsky]
  tracks: |
    America | 1957 | West Side Story | 4 | playful, danceable | identity | from West Side Story
    Somewhere | 1957 | West Side Story | 1 | hopeful, tender | longing | from West Side Story
    Maria | 1957 | West Side Story | 2 | romantic, passionate | love | from West Side Story; voice male
    Candide: Overture | 1956 | Candide | 5 | playful, energetic | | instrumental
- name: Lea Salonga
  country: PH
  language: en
  voice: female
  fame: 3
  genres: [show tunes, disney]
  moods: [tender, hopeful]
  sound: the pure, clear singing voice of two Disney heroines
  kin: [Alan Menken, Idina Menzel, Claude-Michel Schönberg, Auli'i Cravalho, Julie Andrews, Andrew Lloyd Webber, Ben Platt]
  tracks: |
    A Whole New World | 1992 | Aladdin | 2 | romantic, uplifting | love | from Aladdin; with Brad Kane; voice mixed
    Reflection | 1998 | Mulan | 2 | reflective, tender | identity | from Mulan
    I'd Give My Life for You | | Miss Saigon | 2 | passionate, tender | family | from Miss Saigon
- name: Auli'i Cravalho
  country: US
  language: en
  voice: female
  fame: 3
  genres: [show tunes, disney, soundtrack]
  moods: [hopeful, uplifting]
  sound: a bright, brave voice calling toward the horizon
  kin: [Idina Menzel, Lea Salonga, Lin-Manuel Miranda, Alan Menken, Ben Platt, Hugh Jackman, Julie Andrews]
  tracks: |
    How Far I'll Go | 2016 | Moana | 3 | hopeful, uplifting | sea, self-belief | from Moana
    I Am Moana (Song of the Ancestors) | 2016 | Moana | 3 | triumphant, tender | identity | from Moana; with Rachel House
    Beyond | 2024 | Moana 2 | 3 | hopeful, epic | sea | from Moana 2
- name: Jorge Rivera-Herrans
  country: PR
  language: en
  voice: mixed
  fame: 3
  genres: [show tunes, pop]
  moods: [epic, passionate]
  sound: the Odyssey retold with video game boss-fight drama
  kin: [Lin-Manuel Miranda, Dave Malloy, Claude-Michel Schönberg, Alan Menken, Joe Iconis, Hugh Jackman, Anaïs Mitchell]
  tracks: |
    Just a Man | 2022 | EPIC: The Troy Saga | 2 | passionate, sad | war | from EPIC: The Musical; voice male
    Warrior of the Mind | 2022 | EPIC: The Troy Saga | 4 | confident, anthemic | storytelling | from EPIC: The Musical
    Would You Fall in Love with Me Again | 2024 | EPIC: The Ithaca Saga | 3 | romantic, passionate | love, home | from EPIC: The Musical
- name: Dave Malloy
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [show tunes, chamber pop]
  moods: [quirky, passionate]
  instruments: [accordion]
  sound: ghost stories and Tolstoy staged as electro-folk opera
  kin: [Stephen Sondheim, Adam Guettel, Lin-Manuel Miranda, William Finn, Jason Robert Brown, Joe Iconis, Anaïs Mitchell]
  tracks: |
    Dust and Ashes | 2017 | Natasha, Pierre & the Great Comet of 1812 | 3 | passionate, reflective | death, love | from The Great Comet; with Josh Groban; voice male
    No One Else | 2017 | Natasha, Pierre & the Great Comet of 1812 | 2 | dreamy, romantic | longing | from The Great Comet; with Denée Benton; voice female
    Sonya Alone | 2017 | Natasha, Pierre & the Great Comet of 1812 | 1 | tender, sad | friendship | from The Great Comet; with Brittain Ashford; voice female
- name: Jason Robert Brown
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [show tunes, pop]
  moods: [bittersweet, passionate]
  instruments: [piano]
  sound: pounding piano and painfully candid relationship songs
  kin: [Stephen Sondheim, Adam Guettel, William Finn, Jonathan Larson, Ben Platt, Joe Iconis, Dave Malloy]
  tracks: |
    Still Hurting | 2002 | The Last Five Years | 2 | sad, tender | heartbreak | from The Last Five Years; voice female
    Stars and the Moon | | Songs for a New World | 2 | bittersweet, reflective | money, love | from Songs for a New World; voice female
    The Old Red Hills of Home | 1999 | Parade | 3 | epic, passionate | home, war | from Parade
- name: Adam Guettel
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [show tunes, classical crossover]
  moods: [lush, romantic]
  instruments: [strings, harp]
  sound: rapturous, near-operatic melodies over shifting harmony
  kin: [Stephen Sondheim, Jason Robert Brown, Leonard Bernstein, Dave Malloy, William Finn, Claude-Michel Schönberg, Samuel Barber]
  tracks: |
    The Light in the Piazza | 2005 | The Light in the Piazza | 2 | lush, hopeful | love | from The Light in the Piazza; voice female
    Dividing Day | 2005 | The Light in the Piazza | 1 | sad, reflective | heartbreak | from The Light in the Piazza; voice female
    How Glory Goes | | Floyd Collins | 2 | spiritual, tender | death | from Floyd Collins; voice male
- name: William Finn
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [show tunes, musical comedy]
  moods: [bittersweet, quirky]
  instruments: [piano]
  sound: neurotic, funny songs about family and mortality
  kin: [Stephen Sondheim, Jason Robert Brown, Jonathan Larson, Joe Iconis, Adam Guettel, Dave Malloy, Tim Minchin]
  tracks: |
    What More Can I Say? | | Falsettos | 1 | tender, romantic | love | from Falsettos; voice male
    Unlikely Lovers | | Falsettos | 2 | tender, bittersweet | love, friendship | from Falsettos
    Heart and Music | 1998 | A New Brain | 3 | uplifting, warm | music | from A New Brain
- name: Joe Iconis
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [show tunes, pop rock]
  moods: [quirky, energetic]
  sound: scrappy pop-rock show tunes for geeks and misfits
  kin: [Ben Platt, Jonathan Larson, William Finn, Jason Robert Brown, Lin-Manuel Miranda, Tim Minchin, Dave Malloy]
  tracks: |
    Michael in the Bathroom | 2015 | Be More Chill | 3 | lonely, passionate | loneliness, friendship | from Be More Chill; with George Salazar; voice male
    Two-Player Game | 2015 | Be More Chill | 4 | playful, energetic | friendship | from Be More Chill; voice male
    I Love Play Rehearsal | 2015 | Be More Chill | 3 | quirky, happy | | from Be More Chill; voice female
- name: "\"Weird Al\" Yankovic"
  aliases: [Weird Al]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [comedy, comedy rock, novelty, geek rock]
  moods: [funny, playful, quirky]
  instruments: [accordion]
  sound: note-perfect pop parodies about food and nerds
  kin: [Tom Lehrer, The Lonely Island, Flight of the Conchords, Tom Cardy, Monty Python, Parry Gripp, They Might Be Giants, Tenacious D]
  tracks: |
    White & Nerdy | 2006 | Straight Outta Lynwood | 4 | funny, confident | technology
    Amish Paradise | 1996 | Bad Hair Day | 3 | funny, groovy
    Eat It | 1984 | "Weird Al" Yankovic in 3-D | 4 | funny, energetic
    Word Crimes | 2014 | Mandatory Fun | 4 | funny, danceable
    Hardware Store | 2003 | Poodle Hat | 5 | funny, quirky | | deep
- name: The Lonely Island
  country: US
  language: en
  voice: male
  fame: 4
  genres: [comedy, comedy hip hop, pop rap]
  moods: [funny, confident]
  sound: idiotic boasts with blockbuster rap production
  kin: [Flight of the Conchords, Bo Burnham, "\"Weird Al\" Yankovic", Tom Cardy, Garfunkel and Oates, Tim Minchin, Tenacious D]
  tracks: |
    I'm on a Boat | 2009 | Incredibad | 4 | funny, triumphant | sea, party | explicit; with T-Pain
    Jack Sparrow | 2011 | Turtleneck & Chain | 4 | funny, anthemic | | explicit; with Michael Bolton
    I Just Had Sex | 2010 | Turtleneck & Chain | 4 | funny, happy | desire | explicit; with Akon
    Threw It on the Ground | 2011 | Turtleneck & Chain | 3 | funny, rebellious | | explicit
    Like a Boss | 2009 | Incredibad | 4 | funny, confident | work | explicit
- name: Flight of the Conchords
  country: NZ
  language: en
  voice: male
  fame: 3
  genres: [comedy, comedy rock, parody]
  moods: [funny, quirky]
  instruments: [acoustic guitar]
  sound: deadpan New Zealand pastiches of funk, rap and folk
  kin: [The Lonely Island, Tim Minchin, Bo Burnham, Garfunkel and Oates, Tom Cardy, "\"Weird Al\" Yankovic", Tenacious D]
  tracks: |
    Business Time | 2008 | Flight of the Conchords | 2 | funny, groovy | desire
    The Most Beautiful Girl (In the Room) | 2008 | Flight of the Conchords | 2 | funny, smooth | love
    Carol Brown | 2009 | I Told You I Was Freaky | 3 | funny, bittersweet | heartbreak
- name: Bo Burnham
  country: US
  language: en
  voice: male
  fame: 4
  genres: [comedy, musical comedy, synth-pop]
  moods: [funny, dark, quirky]
  instruments: [piano, synthesizer]
  sound: self-lacerating satire on life lived online
  kin: [Tim Minchin, Tom Cardy, Tom Lehrer, The Lonely Island, Flight of the Conchords, Garfunkel and Oates]
  beyond: [Will Wood]
  tracks: |
    Welcome to the Internet | 2021 | Inside (The Songs) | 4 | funny, dark | technology | explicit
    All Eyes on Me | 2021 | Inside (The Songs) | 2 | dark, hypnotic | mental health | explicit
    That Funny Feeling | 2021 | Inside (The Songs) | 1 | melancholic, reflective | mental health, technology
    Bezos I | 2021 | Inside (The Songs) | 4 | funny, danceable | money | explicit
    Goodbye | 2021 | Inside (The Songs) | 2 | bittersweet, lonely | farewell | explicit
- name: Tom Lehrer
  country: US
  language: en
  voice: male
  fame: 3
  genres: [comedy, cabaret, novelty]
  moods: [funny, playful]
  instruments: [piano]
  sound: cheerfully macabre satire from a mathematician at the piano
  kin: [Flanders and Swann, Tim Minchin, Monty Python, "\"Weird Al\" Yankovic", Jake Thackray, Bo Burnham, Stephen Sondheim]
  tracks: |
    Poisoning Pigeons in the Park | 1959 | An Evening Wasted with Tom Lehrer | 3 | funny, dark | spring
    The Elements | 1959 | An Evening Wasted with Tom Lehrer | 4 | funny, playful
    We Will All Go Together When We Go | 1959 | An Evening Wasted with Tom Lehrer | 4 | funny, dark | war, death
- name: Monty Python
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [comedy, music hall, novelty]
  moods: [funny, playful]
  sound: jaunty music-hall singalongs about death and lumberjacks
  kin: [Tom Lehrer, Flanders and Swann, Tim Minchin, "\"Weird Al\" Yankovic", Flight of the Conchords, Jake Thackray, The Muppets]
  tracks: |
    Always Look on the Bright Side of Life | 1979 | Life of Brian | 3 | funny, happy | death, perseverance | from Life of Brian; explicit
    Lumberjack Song | | | 3 | funny, playful | work
    Galaxy Song | 1983 | The Meaning of Life | 2 | funny, warm | space | from The Meaning of Life
    Spam Song | | | 3 | funny, quirky
    Every Sperm Is Sacred | 1983 | The Meaning of Life | 3 | funny, anthemic | | from The Meaning of Life; explicit
- name: Tim Minchin
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [comedy, musical comedy, piano rock]
  moods: [funny, tender]
  instruments: [piano]
  sound: barefoot piano virtuosity and wordy rationalist rants
  kin: [Bo Burnham, Tom Lehrer, Flight of the Conchords, Tom Cardy, Monty Python, Garfunkel and Oates, Ben Folds]
  tracks: |
    White Wine in the Sun | 2009 | | 1 | tender, warm | christmas, family
    Prejudice | 2009 | Ready for This? | 3 | funny, groovy | identity | explicit
    When I Grow Up | 2011 | Matilda the Musical | 2 | hopeful, bittersweet | growing up | from Matilda the Musical; voice mixed; genre show tunes
- name: Tom Cardy
  country: AU
  language: en
  voice: male
  fame: 2
  genres: [comedy, musical comedy, funk]
  moods: [funny, groovy]
  sound: hyperactive one-man funk about social disasters
  kin: [Bo Burnham, Flight of the Conchords, The Lonely Island, Tim Minchin, "\"Weird Al\" Yankovic", Garfunkel and Oates, Parry Gripp]
  tracks: |
    Red Flags | | | 4 | funny, danceable | love | with Montaigne; voice mixed; explicit
    Mixed Messages | 2021 | Artificial Intelligence | 4 | funny, groovy | love | explicit
    H.Y.C.Y.BH | 2021 | Artificial Intelligence | 4 | funny, energetic | | explicit
- name: Garfunkel and Oates
  country: US
  language: en
  voice: female
  fame: 2
  genres: [comedy, musical comedy, folk pop]
  moods: [funny, playful]
  instruments: [ukulele]
  sound: sweet ukulele harmonies with filthy punchlines
  kin: [Flight of the Conchords, Bo Burnham, Tim Minchin, The Lonely Island, Tom Cardy, Tom Lehrer, "\"Weird Al\" Yankovic"]
  tracks: |
    Pregnant Women Are Smug | 2011 | All Over Your Face | 3 | funny, playful | | explicit
    The Loophole | | | 3 | funny, playful | desire | explicit
    29/31 | | | 3 | funny, quirky | growing up | explicit
- name: Jake Thackray
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [comedy, folk, chanson]
  moods: [funny, quirky]
  instruments: [acoustic guitar]
  sound: lugubrious Yorkshire chanson, bawdy and exquisitely rhymed
  kin: [Flanders and Swann, Tom Lehrer, Georges Brassens, Monty Python, Tim Minchin, Flight of the Conchords, Jacques Brel]
  tracks: |
    Lah-Di-Dah | 1967 | The Last Will and Testament of Jake Thackray | 2 | funny, romantic | love, family
    Sister Josephine | 1972 | Bantam Cock | 3 | funny, playful | storytelling
    The Blacksmith and the Toffee-Maker | 1969 | Jake's Progress | 2 | funny, tender | storytelling, love
- name: Flanders and Swann
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [comedy, musical comedy, music hall]
  moods: [funny, warm]
  instruments: [piano]
  sound: genteel after-dinner songs about hippos and tradesmen
  kin: [Tom Lehrer, Jake Thackray, Monty Python, Tim Minchin, The Muppets, Julie Andrews]
  beyond: [Noël Coward]
  tracks: |
    The Hippopotamus Song | 1957 | At the Drop of a Hat | 3 | funny, happy | love
    The Gas Man Cometh | 1964 | At the Drop of Another Hat | 3 | funny, playful | work
    Slow Train | 1964 | At the Drop of Another Hat | 1 | nostalgic, bittersweet | travel
- name: Tenacious D
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, comedy rock, hard rock]
  moods: [funny, epic]
  sound: operatic metal bombast on two acoustic guitars
  kin: [Flight of the Conchords, The Lonely Island, "\"Weird Al\" Yankovic", Steel Panther, Dio, Tom Cardy]
  tracks: |
    Tribute | 2001 | Tenacious D | 4 | funny,epic | storytelling,music | explicit
    Kickapoo | 2006 | The Pick of Destiny | 4 | funny,epic | storytelling | explicit
    Wonderboy | 2001 | Tenacious D | 3 | funny,triumphant | fantasy
    Beelzeboss (The Final Showdown) | 2006 | The Pick of Destiny | 5 | funny,heavy | fantasy | explicit
- name: Kristen Bell
  country: US
  language: en
  voice: female
  fame: 3
  genres: [show tunes, film musical, disney]
  moods: [playful, hopeful]
  sound: bright, guileless princess songs with a comic's timing
  kin: [Idina Menzel, Auli'i Cravalho, Lea Salonga, Alan Menken, Kristin Chenoweth, Julie Andrews, Lin-Manuel Miranda]
  tracks: |
    Do You Want to Build a Snowman? | 2013 | Frozen | 2 | bittersweet, playful | family, winter | from Frozen
    Some Things Never Change | 2019 | Frozen II | 3 | warm, happy | friendship | from Frozen II
    The Next Right Thing | 2019 | Frozen II | 1 | sad, hopeful | grief | from Frozen II
    Love Is an Open Door | 2013 | Frozen | 4 | happy, playful | love | from Frozen; with Santino Fontana
- name: Kristin Chenoweth
  country: US
  language: en
  voice: female
  fame: 3
  genres: [show tunes, cabaret]
  moods: [playful, funny]
  sound: a sparkling comic soprano with operatic top notes
  kin: [Idina Menzel, Kristen Bell, Julie Andrews, Lea Salonga, Barbra Streisand, Stephen Sondheim, Liza Minnelli]
  tracks: |
    Popular | 2003 | Wicked | 3 | funny, playful | friendship | from Wicked
    What Is This Feeling? | 2003 | Wicked | 4 | funny, energetic | | from Wicked; with Idina Menzel
    Taylor, the Latte Boy | 2005 | As I Am | 2 | funny, romantic | love
