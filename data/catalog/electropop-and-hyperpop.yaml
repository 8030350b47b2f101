- name: Charli xcx
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, hyperpop, dance-pop, bubblegum bass]
  moods: [energetic, confident, danceable]
  sound: bratty Auto-Tuned club pop with sudden flashes of doubt
  kin: [SOPHIE, A. G. Cook, Troye Sivan, Caroline Polachek, Slayyyter, Kim Petras, Robyn, Rina Sawayama]
  tracks: |
    360 | 2024 | BRAT | 4 | confident, danceable | self-belief
    Von dutch | 2024 | BRAT | 5 | confident, aggressive | self-belief
    Boom Clap | 2014 | Sucker | 4 | euphoric, romantic | love | from The Fault in Our Stars
    Vroom Vroom | 2016 | Vroom Vroom | 5 | aggressive, confident | road | explicit
    party 4 u | 2020 | how i'm feeling now | 3 | bittersweet, dreamy | longing, party
    Apple | 2024 | BRAT | 4 | danceable, playful | family
    So I | 2024 | BRAT | 2 | sad, tender | grief | deep
    Track 10 | 2017 | Pop 2 | 3 | ethereal, noisy | love | deep
- name: Robyn
  country: SE
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, dance-pop, synth-pop, scandipop]
  moods: [bittersweet, danceable, euphoric]
  sound: throbbing synths for crying on the dance floor
  kin: [Carly Rae Jepsen, Annie, Röyksopp, Tove Lo, Charli xcx, MUNA, Lykke Li, Georgia]
  tracks: |
    Dancing On My Own | 2010 | Body Talk | 4 | bittersweet, danceable, lonely | heartbreak, dancing
    Call Your Girlfriend | 2010 | Body Talk | 4 | euphoric, bittersweet | love
    With Every Heartbeat | 2007 | Robyn | 3 | melancholic, danceable | heartbreak | with Kleerup
    Honey | 2018 | Honey | 3 | sensual, hypnotic | desire
    Missing U | 2018 | Honey | 4 | bittersweet, danceable | grief
- name: Carly Rae Jepsen
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [pop, synth-pop, dance-pop]
  moods: [euphoric, romantic, happy]
  sound: the dizzy rush of a crush in gleaming eighties colours
  kin: [Robyn, MUNA, Allie X, Taylor Swift, Charli xcx, Kylie Minogue, Bleachers, Magdalena Bay]
  tracks: |
    Call Me Maybe | 2011 | Kiss | 4 | happy, playful | desire
    Run Away with Me | 2015 | Emotion | 4 | euphoric, romantic | love
    Cut to the Feeling | 2017 | | 5 | euphoric, anthemic | desire
    I Really Like You | 2015 | Emotion | 4 | happy, playful | love
    Party for One | 2018 | Dedicated | 4 | danceable,confident | heartbreak
    Too Much | 2019 | Dedicated | 3 | playful,smooth | love
    Your Type | 2015 | Emotion | 4 | bittersweet,danceable | longing
    All That | 2015 | Emotion | 2 | smooth, tender | love | deep
- name: Ellie Goulding
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, synth-pop]
  moods: [euphoric, romantic, ethereal]
  sound: a fluttering, papery soprano over glittering electronics
  kin: [Sia, CHVRCHES, Tove Lo, MARINA, Zara Larsson, Calvin Harris, Little Boots]
  tracks: |
    Love Me Like You Do | 2015 | Delirium | 3 | romantic, epic | desire | from Fifty Shades of Grey
    Lights | 2010 | Bright Lights | 4 | danceable, ethereal | night
    Burn | 2013 | Halcyon Days | 4 | euphoric, anthemic | party
    Starry Eyed | 2010 | Lights | 4 | dreamy, euphoric | love
- name: MARINA
  aliases: [Marina and the Diamonds]
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [pop, electropop, indie pop]
  moods: [playful, confident, bittersweet]
  sound: swooping operatic vocals skewering fame and femininity
  kin: [Lana Del Rey, Melanie Martinez, Allie X, Chappell Roan, Lorde, Lily Allen, Charli xcx]
  tracks: |
    Primadonna | 2012 | Electra Heart | 4 | playful, danceable | identity
    Bubblegum Bitch | 2012 | Electra Heart | 5 | energetic, confident | identity | explicit
    Oh No! | 2010 | The Family Jewels | 4 | quirky, energetic | identity, money
    Happy | 2014 | Froot | 1 | tender, hopeful | loneliness
- name: Tove Lo
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [pop, electropop, dance-pop, scandipop]
  moods: [sensual, dark, danceable]
  sound: blunt tales of lust and comedowns over moody synths
  kin: [Charli xcx, Robyn, MØ, Halsey, Dua Lipa, Tove Styrke, Zara Larsson]
  tracks: |
    Habits (Stay High) | 2013 | Queen of the Clouds | 3 | sad, anthemic | heartbreak, addiction | explicit
    Talking Body | 2014 | Queen of the Clouds | 4 | sensual, danceable | desire | explicit
    No One Dies From Love | 2022 | Dirt Femme | 4 | bittersweet, danceable | heartbreak
- name: Troye Sivan
  country: AU
  language: en
  voice: male
  fame: 4
  genres: [pop, electropop, synth-pop]
  moods: [sensual, dreamy, danceable]
  sound: soft-voiced queer longing, from suburban haze to sweaty house
  kin: [Charli xcx, Lauv, Conan Gray, Lorde, Carly Rae Jepsen, MUNA, Shura]
  tracks: |
    Rush | 2023 | Something to Give Each Other | 5 | euphoric, sensual | desire, dancing
    One of Your Girls | 2023 | Something to Give Each Other | 3 | sensual, bittersweet | longing
    YOUTH | 2015 | Blue Neighbourhood | 3 | euphoric, dreamy | growing up
    Angel Baby | 2021 | | 2 | romantic, lush | love
- name: CHVRCHES
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, electropop, indietronica]
  moods: [anthemic, bittersweet, euphoric]
  sound: a clear, cutting voice over neon walls of synthesizer
  kin: [Purity Ring, MUNA, Passion Pit, Robyn, M83, Ellie Goulding, Ladytron]
  tracks: |
    The Mother We Share | 2012 | The Bones of What You Believe | 3 | bittersweet, anthemic | | explicit
    Clearest Blue | 2015 | Every Open Eye | 5 | euphoric, danceable | love
    Recover | 2013 | The Bones of What You Believe | 3 | bittersweet, hopeful | love
    Leave a Trace | 2015 | Every Open Eye | 3 | confident, anthemic | heartbreak
- name: La Roux
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, electropop, dance-pop]
  moods: [danceable, confident, energetic]
  sound: a piercing falsetto over brittle eighties synth lines
  kin: [Little Boots, Ladyhawke, Yazoo, Robyn, Eurythmics, Dragonette, Christine and the Queens]
  tracks: |
    Bulletproof | 2009 | La Roux | 4 | confident, danceable | self-belief
    In for the Kill | 2009 | La Roux | 4 | energetic, tense | desire
    Let Me Down Gently | 2014 | Trouble in Paradise | 3 | melancholic, smooth | heartbreak
- name: Annie
  country: "NO"
  language: en
  voice: female
  fame: 2
  genres: [electropop, synth-pop, nu-disco, scandipop]
  moods: [danceable, bittersweet, playful]
  sound: wispy Bergen bubblegum with a melancholy disco heart
  kin: [Sally Shapiro, Robyn, Saint Etienne, Little Boots, Kylie Minogue, Röyksopp, Girls Aloud]
  tracks: |
    Heartbeat | 2004 | Anniemal | 4 | bittersweet, euphoric | dancing, love
    Chewing Gum | 2004 | Anniemal | 4 | playful, danceable | desire
    Anthonio | 2009 | | 4 | melancholic, danceable | heartbreak, summer
- name: Allie X
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, electropop, art pop]
  moods: [dark, danceable, quirky]
  sound: clinical, gothic synth-pop sung with conservatory range
  kin: [MARINA, Carly Rae Jepsen, Magdalena Bay, Austra, Caroline Polachek, Rina Sawayama, Troye Sivan]
  tracks: |
    Catch | 2014 | CollXtion I | 4 | bittersweet, danceable | addiction
    Paper Love | 2017 | CollXtion II | 4 | danceable, dark | love
    Fresh Laundry | 2019 | Cape God | 2 | melancholic, dreamy | longing
- name: Sigrid
  country: "NO"
  language: en
  voice: female
  fame: 3
  genres: [pop, electropop, synth-pop, scandipop]
  moods: [uplifting, energetic, confident]
  sound: fresh-faced Norwegian pop with a sudden rasp
  kin: [Tove Styrke, Zara Larsson, AURORA, MØ, Robyn, Carly Rae Jepsen]
  beyond: [Maggie Rogers]
  tracks: |
    Strangers | 2017 | Sucker Punch | 4 | euphoric, bittersweet | love
    Don't Kill My Vibe | 2017 | Sucker Punch | 4 | confident, anthemic | self-belief
    Dynamite | 2017 | Sucker Punch | 1 | sad, sparse | heartbreak
- name: MUNA
  country: US
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, indie pop, electropop]
  moods: [euphoric, bittersweet, anthemic]
  sound: therapy-literate queer heartbreak set to huge gated drums
  kin: [Robyn, Chappell Roan, Carly Rae Jepsen, CHVRCHES, Shura, Bleachers, HAIM]
  tracks: |
    Silk Chiffon | 2021 | MUNA | 4 | happy, sunny | love | with Phoebe Bridgers
    I Know A Place | 2016 | About U | 4 | hopeful, danceable | identity, dancing
    Number One Fan | 2019 | Saves the World | 4 | confident, danceable | self-belief
    Kind Of Girl | 2022 | MUNA | 2 | reflective, hopeful | identity
- name: Rina Sawayama
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, electropop, dance-pop]
  moods: [confident, energetic, passionate]
  sound: Y2K pop gloss smashed into nu-metal riffs
  kin: [Lady Gaga, Charli xcx, Dorian Electra, Allie X, Caroline Polachek, Magdalena Bay, Britney Spears]
  tracks: |
    XS | 2020 | SAWAYAMA | 4 | playful, confident | money
    Comme des Garçons (Like the Boys) | 2020 | SAWAYAMA | 4 | groovy, confident | self-belief
    Bad Friend | 2020 | SAWAYAMA | 3 | bittersweet, nostalgic | friendship
    STFU! | 2019 | SAWAYAMA | 5 | angry, heavy | protest | explicit
- name: Jessie Ware
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, nu-disco, pop soul]
  moods: [sensual, smooth, danceable]
  sound: poised, velvety soul and candlelit grown-up disco
  kin: [Róisín Murphy, Kylie Minogue, Sophie Ellis-Bextor, Dua Lipa, Sade, Everything But The Girl, Disclosure]
  tracks: |
    Spotlight | 2020 | What's Your Pleasure? | 3 | sensual, lush | longing
    Free Yourself | 2022 | That! Feels Good! | 4 | euphoric, danceable | freedom
    Say You Love Me | 2014 | Tough Love | 2 | sad, passionate | heartbreak
    Wildest Moments | 2012 | Devotion | 2 | bittersweet, anthemic | friendship
- name: Sophie Ellis-Bextor
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [pop, dance-pop, nu-disco]
  moods: [danceable, groovy, playful]
  sound: cut-glass English vowels over kitchen-disco strings
  kin: [Kylie Minogue, Jessie Ware, Róisín Murphy, Girls Aloud, Moloko, Annie, Dua Lipa]
  tracks: |
    Murder on the Dancefloor | 2001 | Read My Lips | 4 | danceable, playful | dancing | from Saltburn
    Get Over You | 2002 | Read My Lips | 4 | confident, danceable | heartbreak
    Take Me Home | 2001 | Read My Lips | 4 | groovy, sensual | desire
- name: Róisín Murphy
  country: IE
  language: en
  voice: female
  fame: 3
  genres: [electropop, nu-disco, art pop, house]
  moods: [groovy, sensual, quirky]
  sound: eccentric, smoky-voiced disco that unspools at club length
  kin: [Moloko, Jessie Ware, Goldfrapp, Robyn, Hercules & Love Affair, DJ Koze, Grace Jones]
  tracks: |
    Overpowered | 2007 | Overpowered | 3 | hypnotic, danceable | desire
    Let Me Know | 2007 | Overpowered | 4 | groovy, euphoric | desire
    Murphy's Law | 2020 | Róisín Machine | 3 | groovy, smooth | heartbreak
- name: Magdalena Bay
  country: US
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, electropop, psychedelic pop]
  moods: [dreamy, groovy, psychedelic]
  sound: sugary cyberspace pop that blooms into prog fantasia
  kin: [Grimes, Caroline Polachek, Kero Kero Bonito, Allie X, Carly Rae Jepsen, Neon Indian, Jockstrap]
  tracks: |
    Image | 2024 | Imaginal Disk | 4 | groovy, dreamy | identity
    Killshot | 2019 | | 3 | sensual, groovy | desire
    Death & Romance | 2024 | Imaginal Disk | 4 | euphoric, psychedelic | love
    Chaeri | 2021 | Mercurial World | 4 | hypnotic, bittersweet | friendship
- name: Sky Ferreira
  country: US
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, indie pop, pop rock]
  moods: [bittersweet, raw, dreamy]
  sound: sullen pop hooks scuffed with grunge fuzz
  kin: [Charli xcx, Lorde, Grimes, Lykke Li, Chromatics, Ladyhawke, Lana Del Rey]
  tracks: |
    Everything Is Embarrassing | 2012 | Ghost | 3 | bittersweet, dreamy | longing
    You're Not the One | 2013 | Night Time, My Time | 4 | anthemic, bittersweet | heartbreak
    I Blame Myself | 2013 | Night Time, My Time | 3 | reflective, confident | identity
- name: MØ
  country: DK
  language: en
  voice: female
  fame: 3
  genres: [electropop, indie pop, dance-pop, scandipop]
  moods: [energetic, bittersweet, danceable]
  sound: a cracked Danish yelp with punk spirit over booming beats
  kin: [Tove Lo, Lykke Li, Tove Styrke, Major Lazer, Charli xcx, Sigrid, Zara Larsson]
  tracks: |
    Final Song | 2016 | | 4 | euphoric, danceable | love
    Kamikaze | 2015 | | 4 | danceable, playful | party
    Pilgrim | 2013 | No Mythologies to Follow | 3 | groovy, sparse
- name: Ladyhawke
  country: NZ
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, new wave, indie pop]
  moods: [danceable, nostalgic, energetic]
  sound: eighties FM-rock choruses with indie-disco synths
  kin: [La Roux, Little Boots, Cut Copy, Dragonette, Kim Wilde, Empire of the Sun, Sky Ferreira]
  tracks: |
    My Delirium | 2008 | Ladyhawke | 4 | energetic, anthemic
    Paris Is Burning | 2008 | Ladyhawke | 4 | groovy, danceable | city, drinking
    Magic | 2008 | Ladyhawke | 4 | danceable, romantic | longing
- name: Little Boots
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [electropop, synth-pop, nu-disco]
  moods: [danceable, euphoric]
  sound: neat, gadget-built disco pop from Blackpool
  kin: [La Roux, Ladyhawke, Annie, Dragonette, Kylie Minogue, Ellie Goulding, Sophie Ellis-Bextor]
  tracks: |
    Remedy | 2009 | Hands | 4 | danceable, euphoric | dancing
    Stuck on Repeat | 2008 | Hands | 4 | hypnotic, danceable | desire
    New in Town | 2009 | Hands | 4 | playful, confident | city
- name: Dragonette
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [electropop, synth-pop, dance-pop]
  moods: [playful, danceable, confident]
  sound: sly, sharp-tongued electro about misbehaving
  kin: [Little Boots, Ladyhawke, La Roux, Scissor Sisters, Robyn, Annie, Goldfrapp]
  tracks: |
    Let It Go | 2012 | Bodyparts | 4 | happy, danceable | freedom
    I Get Around | 2007 | Galore | 4 | confident, sensual | desire
    Pick Up the Phone | 2009 | Fixin to Thrill | 4 | euphoric, nostalgic | friendship
- name: Sally Shapiro
  country: SE
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, italo disco, nu-disco]
  moods: [bittersweet, dreamy, danceable]
  sound: shy, snowbound Italo disco sung barely above a whisper
  kin: [Annie, Electric Youth, Saint Etienne, Chromatics, Pet Shop Boys, Air France, College]
  tracks: |
    I'll Be by Your Side | 2006 | Disco Romance | 4 | tender, danceable | love
    Anorak Christmas | 2006 | Disco Romance | 4 | romantic, danceable | christmas, winter
    Miracle | 2009 | My Guilty Pleasure | 4 | bittersweet, dreamy | longing
- name: Shura
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, electropop, indie pop]
  moods: [dreamy, tender, bittersweet]
  sound: bashful slow-dance synth-pop with early Madonna shimmer
  kin: [MUNA, Christine and the Queens, Georgia, Jessie Ware, Carly Rae Jepsen, Blood Orange, Troye Sivan]
  tracks: |
    Touch | 2014 | Nothing's Real | 2 | tender, dreamy | longing
    What's It Gonna Be? | 2016 | Nothing's Real | 4 | euphoric, romantic | love
    religion (u can lay your hands on me) | 2019 | forevher | 3 | groovy, sensual | desire
- name: Georgia
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, electropop, house]
  moods: [euphoric, danceable]
  sound: a drummer's love letters to Chicago house and dance floors
  kin: [Robyn, Shura, Rose Gray, Hot Chip, Kelly Lee Owens, Ela Minus, Christine and the Queens]
  tracks: |
    About Work the Dancefloor | 2019 | Seeking Thrills | 4 | euphoric, bittersweet | dancing
    Started Out | 2018 | Seeking Thrills | 4 | groovy, danceable
    Never Let You Go | 2019 | Seeking Thrills | 4 | euphoric, energetic | love
- name: Tove Styrke
  country: SE
  language: en
  voice: female
  fame: 2
  genres: [electropop, synth-pop, pop, scandipop]
  moods: [playful, confident, danceable]
  sound: springy minimalist pop full of clicks and smirks
  kin: [Sigrid, Tove Lo, MØ, Robyn, Zara Larsson, Carly Rae Jepsen, Annie]
  tracks: |
    Say My Name | 2017 | Sway | 3 | playful, groovy | desire
    Borderline | 2014 | Kiddo | 3 | rebellious, groovy | freedom
    Sway | 2018 | Sway | 3 | romantic, dreamy | love
- name: Kero Kero Bonito
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [electropop, indie pop, chiptune]
  moods: [playful, happy, quirky]
  sound: bilingual sing-song rap over toy-box video game synths
  kin: [Magdalena Bay, Hannah Diamond, 100 gecs, Porter Robinson, Kyary Pamyu Pamyu, Saint Etienne]
  beyond: [GFOTY]
  tracks: |
    Flamingo | 2014 | | 3 | playful, quirky | identity
    Trampoline | 2016 | Bonito Generation | 4 | happy, uplifting | perseverance
    Make Believe | 2018 | Time 'n' Place | 4 | dreamy, noisy
- name: Owl City
  country: US
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, electropop, indietronica]
  moods: [happy, dreamy, hopeful]
  sound: wide-eyed insomniac whimsy over twinkling basement synths
  kin: [The Postal Service, Porter Robinson, Passion Pit, Carly Rae Jepsen, Madeon, Imogen Heap]
  beyond: [Lights]
  tracks: |
    Fireflies | 2009 | Ocean Eyes | 3 | dreamy, playful | night, fantasy
    Good Time | 2012 | The Midsummer Station | 4 | happy, sunny | party | with Carly Rae Jepsen
    Vanilla Twilight | 2009 | Ocean Eyes | 2 | tender, dreamy | longing
- name: Bleachers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie pop, synth-pop, pop rock]
  moods: [anthemic, nostalgic, euphoric]
  sound: shouted New Jersey catharsis with saxophones and teen-movie synths
  kin: [The 1975, MUNA, Taylor Swift, Lorde, Passion Pit, Carly Rae Jepsen, fun.]
  tracks: |
    I Wanna Get Better | 2014 | Strange Desire | 5 | anthemic, hopeful | mental health
    Rollercoaster | 2014 | Strange Desire | 4 | euphoric, nostalgic | love, summer
    Don't Take the Money | 2017 | Gone Now | 4 | anthemic, passionate | love
- name: Slayyyter
  country: US
  language: en
  voice: female
  fame: 2
  genres: [electropop, dance-pop, hyperpop]
  moods: [confident, sensual, energetic]
  sound: trashy tabloid-era club pop with blown-out bass
  kin: [Kim Petras, Charli xcx, Britney Spears, Kesha, Dorian Electra, Frost Children]
  beyond: [GFOTY]
  tracks: |
    Mine | 2019 | Slayyyter | 4 | danceable, euphoric | desire
    Daddy AF | 2019 | Slayyyter | 5 | confident, aggressive | party | explicit
    Troubled Paradise | 2021 | Troubled Paradise | 4 | bittersweet, danceable | heartbreak
- name: Kim Petras
  country: DE
  language: en
  voice: female
  fame: 3
  genres: [electropop, dance-pop, pop]
  moods: [danceable, playful, confident]
  sound: high-gloss bubblegum about designer labels and horror films
  kin: [Slayyyter, Charli xcx, Kesha, Lady Gaga, Britney Spears, SOPHIE, Troye Sivan]
  tracks: |
    Heart to Break | 2018 | | 4 | euphoric, danceable | love
    I Don't Want It At All | 2017 | | 4 | playful, confident | money
    There Will Be Blood | 2019 | TURN OFF THE LIGHT | 4 | dark, danceable | halloween
- name: Ladytron
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [electropop, synth-pop, electroclash]
  moods: [dark, hypnotic, danceable]
  sound: deadpan voices over icy banks of analogue synths
  kin: [Goldfrapp, Austra, The Knife, The Human League, Chromatics, Crystal Castles, CHVRCHES]
  tracks: |
    Destroy Everything You Touch | 2005 | Witching Hour | 4 | dark, anthemic
    Seventeen | 2002 | Light & Magic | 4 | hypnotic, dark | growing up
    Playgirl | 2001 | 604 | 3 | melancholic, danceable
- name: Goldfrapp
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [electronic, synth-pop, trip hop, art pop]
  moods: [sensual, cinematic, dreamy]
  sound: a silvery soprano swinging between glam stomp and alpine noir
  kin: [Róisín Murphy, Ladytron, Portishead, Moloko, Bat For Lashes, Kylie Minogue, Hooverphonic]
  tracks: |
    Ooh La La | 2005 | Supernature | 4 | sensual, groovy | desire
    Strict Machine | 2003 | Black Cherry | 4 | sensual, hypnotic | desire, technology
    Lovely Head | 2000 | Felt Mountain | 2 | cinematic, eerie
    A&E | 2008 | Seventh Tree | 2 | bittersweet, dreamy | heartbreak
- name: Scissor Sisters
  country: US
  language: en
  voice: male
  fame: 3
  genres: [pop, nu-disco, glam rock]
  moods: [playful, danceable, happy]
  sound: camp falsetto disco with honky-tonk piano
  kin: [MIKA, Elton John, Bee Gees, Kylie Minogue, Pet Shop Boys, Hercules & Love Affair, Dragonette]
  tracks: |
    I Don't Feel Like Dancin' | 2006 | Ta-Dah | 4 | happy, danceable | dancing
    Take Your Mama | 2004 | Scissor Sisters | 4 | groovy, playful | family, identity
    Invisible Light | 2010 | Night Work | 4 | hypnotic, epic | night
- name: Rose Gray
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [dance-pop, electropop, house]
  moods: [euphoric, danceable]
  sound: East London rave pop with a Balearic afterglow
  kin: [Georgia, Charli xcx, Kylie Minogue, Robyn, Saint Etienne, Katy B, Jessie Ware]
  tracks: |
    Angel of Satisfaction | 2024 | Louder, Please | 4 | danceable, dark
    Party People | 2025 | Louder, Please | 4 | euphoric, danceable | party
    Free | 2024 | Louder, Please | 4 | uplifting, sunny | freedom
- name: SOPHIE
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [electronic, hyperpop, deconstructed club, experimental pop, bubblegum bass]
  moods: [playful, noisy, euphoric]
  sound: latex, metal and bubbles synthesized into ecstatic pop
  kin: [A. G. Cook, Arca, Charli xcx, Hannah Diamond, 100 gecs, Danny L Harle]
  beyond: [GFOTY]
  tracks: |
    Immaterial | 2018 | OIL OF EVERY PEARL'S UN-INSIDES | 5 | euphoric, playful | identity
    It's Okay to Cry | 2017 | OIL OF EVERY PEARL'S UN-INSIDES | 2 | tender, ethereal | identity
    Faceshopping | 2018 | OIL OF EVERY PEARL'S UN-INSIDES | 4 | noisy, aggressive | identity, technology
    BIPP | 2013 | PRODUCT | 4 | quirky, danceable | desire
- name: 100 gecs
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [hyperpop, electronic, experimental pop]
  moods: [noisy, funny, energetic]
  sound: chipmunk vocals, ska and dubstep hurled into a blender
  kin: [underscores, Frost Children, Dorian Electra, SOPHIE, A. G. Cook, Jane Remover, Charli xcx]
  tracks: |
    money machine | 2019 | 1000 gecs | 5 | noisy, funny | | explicit
    hand crushed by a mallet | 2019 | 1000 gecs | 5 | noisy, energetic | | explicit
    Hollywood Baby | 2023 | 10,000 gecs | 5 | anthemic, rebellious | | explicit
    ringtone | 2019 | 1000 gecs | 3 | playful, romantic | love
- name: A. G. Cook
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [hyperpop, electronic, electropop, bubblegum bass]
  moods: [playful, euphoric, quirky]
  sound: uncanny, hyperreal pop that veers from sugar to static
  kin: [SOPHIE, Danny L Harle, Hannah Diamond, Charli xcx, Oklou, 100 gecs]
  beyond: [GFOTY]
  tracks: |
    Beautiful | 2014 | | 4 | euphoric, playful | love
    Superstar | 2016 | | 3 | bittersweet, anthemic
    Britpop | 2024 | Britpop | 5 | playful, danceable
- name: Hannah Diamond
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [hyperpop, electropop, bubblegum bass]
  moods: [bittersweet, romantic, dreamy]
  sound: airbrushed, guileless heartbreak over glassy trance synths
  kin: [A. G. Cook, SOPHIE, Danny L Harle, Kero Kero Bonito, Charli xcx, Oklou]
  beyond: [GFOTY]
  tracks: |
    Every Night | 2014 | | 4 | romantic, playful | desire
    Invisible | 2019 | Reflections | 3 | bittersweet, danceable | heartbreak
    Pink and Blue | 2013 | | 3 | tender, quirky | love
- name: Dorian Electra
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [hyperpop, electropop, experimental pop]
  moods: [playful, energetic, funny]
  sound: baroque, gender-bending satire with harpsichords and metal drops
  kin: [100 gecs, Rina Sawayama, Slayyyter, Charli xcx, SOPHIE, Frost Children]
  beyond: [GFOTY]
  tracks: |
    Flamboyant | 2019 | Flamboyant | 4 | confident, playful | identity
    Career Boy | 2018 | Flamboyant | 4 | energetic, funny | work
    Man to Man | 2018 | Flamboyant | 3 | groovy, confident | identity
- name: underscores
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hyperpop, electropop, indie rock]
  moods: [energetic, noisy, bittersweet]
  sound: small-town character studies spliced with dubstep and pop-punk
  kin: [Jane Remover, 100 gecs, glaive, Frost Children, Porter Robinson, Ninajirachi, yeule]
  tracks: |
    Spoiled little brat | 2021 | fishmonger | 5 | noisy, playful | | explicit
    Locals (Girls like us) | 2023 | Wallsocket | 5 | energetic, danceable | identity | with gabby start; explicit
    Cops and robbers | 2023 | Wallsocket | 5 | rebellious, noisy | crime, storytelling | explicit
- name: Jane Remover
  country: US
  language: en
  voice: female
  fame: 2
  genres: [hyperpop, digicore, shoegaze]
  moods: [noisy, melancholic, passionate]
  sound: bitcrushed emo that dissolves into towering digital shoegaze
  kin: [underscores, glaive, yeule, 100 gecs, Frost Children, Porter Robinson, Parannoul]
  tracks: |
    movies for guys | 2021 | Frailty | 4 | noisy, bittersweet | heartbreak | explicit
    Royal Blue Walls | 2022 | | 3 | melancholic, noisy
    Census Designated | 2023 | Census Designated | 3 | dark, noisy | | explicit
- name: glaive
  country: US
  language: en
  voice: male
  fame: 2
  genres: [hyperpop, digicore, emo pop]
  moods: [energetic, angry, bittersweet]
  sound: two-minute bursts of teenage angst over glitching guitars
  kin: [underscores, Jane Remover, 100 gecs, Frost Children, Porter Robinson]
  beyond: [ericdoa, brakence]
  tracks: |
    astrid | 2020 | cypress grove | 4 | energetic, bittersweet | heartbreak | explicit
    1984 | 2021 | all dogs go to heaven | 4 | energetic, passionate | heartbreak | explicit
- name: Danny L Harle
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [hyperpop, dance-pop, trance, bubblegum bass]
  moods: [euphoric, danceable, bittersweet]
  sound: happy hardcore euphoria arranged with a composer's ear
  kin: [A. G. Cook, Hannah Diamond, SOPHIE, Caroline Polachek, Ninajirachi, Oklou, Cascada]
  tracks: |
    Broken Flowers | 2013 | | 4 | bittersweet, danceable | heartbreak
    Super Natural | 2016 | | 4 | euphoric, happy | love | with Carly Rae Jepsen
    On a Mountain | 2021 | Harlecore | 5 | euphoric, energetic
- name: yeule
  country: SG
  language: en
  voice: female
  fame: 2
  genres: [electronic, glitch pop, dream pop]
  moods: [ethereal, melancholic, noisy]
  sound: cyborg lullabies flickering between ambient glitch and shoegaze
  kin: [Grimes, Oklou, Jane Remover, Crystal Castles, Eartheater, Purity Ring, Arca]
  tracks: |
    Pretty Bones | 2019 | Serotonin II | 2 | ethereal, eerie | death
    Pixel Affection | 2019 | Serotonin II | 3 | dreamy, danceable | technology
    sulky baby | 2023 | softscars | 3 | dreamy, bittersweet | growing up
- name: Arca
  country: VE
  language: es
  voice: female
  fame: 3
  genres: [electronic, deconstructed club, experimental, art pop]
  moods: [dark, noisy, sensual]
  sound: molten, mutating beats between operatic lament and shredded reggaeton
  kin: [SOPHIE, Björk, FKA twigs, Eartheater, Loraine James, yeule, Fever Ray]
  tracks: |
    Desafío | 2017 | Arca | 3 | passionate, ethereal | desire
    Prada | 2021 | KICK ii | 4 | danceable, dark | identity | explicit
    Piel | 2017 | Arca | 1 | eerie, sparse | longing
- name: Frost Children
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [hyperpop, electropop, electroclash]
  moods: [energetic, playful, noisy]
  sound: sibling screamo and bloghouse for sweaty downtown parties
  kin: [100 gecs, underscores, Ninajirachi, Jane Remover, Dorian Electra, Slayyyter, Crystal Castles]
  tracks: |
    FLATLINE | 2023 | SPEED RUN | 5 | danceable, energetic
    FOX BOP | 2022 | SPIRAL | 5 | funny, noisy | | explicit
- name: Ninajirachi
  country: AU
  language: en
  voice: female
  fame: 2
  genres: [electronic, electro house, hyperpop]
  moods: [euphoric, energetic, nostalgic]
  sound: crystalline festival electro about growing up online
  kin: [Porter Robinson, underscores, Frost Children, Danny L Harle, Madeon, SOPHIE, Wave Racer]
  tracks: |
    iPod Touch | 2025 | I Love My Computer | 5 | nostalgic, euphoric | technology, growing up
    Infohazard | 2025 | I Love My Computer | 4 | bittersweet, danceable | technology
    Start Small | 2022 | Second Nature | 4 | energetic, playful
- name: M.I.A.
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [electronic, alternative hip hop, electropop, alternative dance]
  moods: [rebellious, danceable]
  sound: playground chants and border politics over clattering global beats
  kin: [Santigold, Major Lazer, Missy Elliott, Charli xcx, Bomba Estéreo, Leikeli47]
  tracks: |
    Paper Planes | 2007 | Kala | 3 | rebellious,playful | money,crime | from Slumdog Millionaire
    Bad Girls | 2012 | Matangi | 4 | confident,danceable | road
    Galang | 2003 | Arular | 4 | danceable,raw | city
    Borders | 2015 | AIM | 3 | hypnotic,rebellious | protest
- name: Santigold
  country: US
  language: en
  voice: female
  fame: 3
  genres: [alternative dance, new wave, electropop]
  moods: [confident, danceable]
  sound: sharp yelps across new wave, dub and club beats
  kin: [M.I.A., Yeah Yeah Yeahs, Lykke Li, Grace Jones, Little Dragon, Ladyhawke]
  tracks: |
    Disparate Youth | 2012 | Master of My Make-Believe | 3 | hopeful,groovy | perseverance
    L.E.S. Artistes | 2008 | Santogold | 3 | confident,anthemic | city
    Creator | 2008 | Santogold | 4 | noisy,confident | self-belief
