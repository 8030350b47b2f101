- name: A.R. Rahman
  aliases: [ए. आर. रहमान, ஏ. ஆர். ரகுமான்]
  country: IN
  language: hi
  voice: mixed
  fame: 4
  genres: [filmi, soundtrack, tamil film music, bollywood]
  moods: [uplifting, lush, spiritual]
  sound: film songs fusing Sufi devotion, Carnatic melody and electronics
  kin: [Ilaiyaraaja, Arijit Singh, Shreya Ghoshal, Sonu Nigam, Nusrat Fateh Ali Khan, Lata Mangeshkar, Ali Sethi]
  beyond: [Pritam]
  tracks: |
    Jai Ho | 2008 | Slumdog Millionaire | 5 | triumphant, danceable | | from Slumdog Millionaire
    Kun Faya Kun | 2011 | Rockstar | 2 | spiritual, meditative | faith | from Rockstar; genre qawwali; voice male
    Chaiyya Chaiyya | 1998 | Dil Se | 5 | danceable, euphoric | love | from Dil Se; with Sukhwinder Singh
    Tere Bina | 2006 | Guru | 2 | romantic, lush | longing | from Guru
    Bombay Theme | 1995 | Bombay | 1 | sad, cinematic | | instrumental; from Bombay
    Maa Tujhe Salaam | 1997 | Vande Mataram | 4 | anthemic, passionate | home | voice male
    Khwaja Mere Khwaja | 2008 | Jodhaa Akbar | 2 | spiritual, hypnotic | faith | from Jodhaa Akbar; voice male
    Mausam & Escape | 2008 | Slumdog Millionaire | 4 | tense, cinematic | | instrumental; deep; from Slumdog Millionaire
- name: Arijit Singh
  aliases: [अरिजीत सिंह]
  country: IN
  language: hi
  voice: male
  fame: 4
  genres: [filmi, pop, bollywood, indian pop]
  moods: [romantic, melancholic]
  sound: the grainy, aching voice of modern Hindi film romance
  kin: [Atif Aslam, Shreya Ghoshal, Sonu Nigam, A.R. Rahman, Rahat Fateh Ali Khan, Prateek Kuhad]
  beyond: [KK]
  tracks: |
    Tum Hi Ho | 2013 | Aashiqui 2 | 2 | romantic, passionate | love | from Aashiqui 2
    Kesariya | 2022 | Brahmastra | 3 | romantic, warm | love | from Brahmastra
    Channa Mereya | 2016 | Ae Dil Hai Mushkil | 3 | sad, passionate | heartbreak, farewell | from Ae Dil Hai Mushkil
    Agar Tum Saath Ho | 2015 | Tamasha | 2 | sad, tender | heartbreak | with Alka Yagnik; from Tamasha; voice mixed
    Ilahi | 2013 | Yeh Jawaani Hai Deewani | 4 | uplifting, sunny | travel | from Yeh Jawaani Hai Deewani
- name: Lata Mangeshkar
  aliases: [लता मंगेशकर]
  country: IN
  language: hi
  voice: female
  fame: 4
  genres: [filmi, bollywood]
  moods: [tender, romantic, nostalgic]
  sound: the pure, high voice of Hindi cinema for seven decades
  kin: [Asha Bhosle, Mohammed Rafi, Kishore Kumar, Shreya Ghoshal, Jagjit Singh, Ali Sethi, Mukesh]
  beyond: [Geeta Dutt]
  tracks: |
    Lag Ja Gale | 1964 | Woh Kaun Thi? | 1 | romantic, melancholic | love, farewell | from Woh Kaun Thi?
    Ajib Dastan Hai Yeh | 1960 | Dil Apna Aur Preet Parai | 2 | bittersweet, nostalgic | heartbreak
    Tujhe Dekha To | 1995 | Dilwale Dulhania Le Jayenge | 3 | romantic, lush | love | with Kumar Sanu; voice mixed; from Dilwale Dulhania Le Jayenge
    Pyar Kiya To Darna Kya | 1960 | Mughal-E-Azam | 3 | passionate, confident | love | from Mughal-E-Azam
- name: Kishore Kumar
  aliases: [किशोर कुमार]
  country: IN
  language: hi
  voice: male
  fame: 4
  genres: [filmi, bollywood]
  moods: [romantic, playful]
  sound: a robust, yodelling charmer equally good at heartbreak
  kin: [Mohammed Rafi, Asha Bhosle, Lata Mangeshkar, Sonu Nigam, Jagjit Singh, R.D. Burman, Mukesh]
  tracks: |
    Mere Sapnon Ki Rani | 1969 | Aradhana | 4 | happy, romantic | love | from Aradhana
    Pal Pal Dil Ke Paas | 1973 | Blackmail | 2 | romantic, tender | love
    Roop Tera Mastana | 1969 | Aradhana | 3 | sensual, nocturnal | desire | from Aradhana
    Zindagi Ek Safar Hai Suhana | 1971 | Andaz | 4 | happy, playful | road
- name: Asha Bhosle
  aliases: [आशा भोसले]
  country: IN
  language: hi
  voice: female
  fame: 4
  genres: [filmi, ghazal, bollywood]
  moods: [playful, sensual]
  sound: cabaret sparkle, psychedelic mischief and courtly ghazals
  kin: [Lata Mangeshkar, Kishore Kumar, Mohammed Rafi, Shreya Ghoshal, Ananda Shankar, R.D. Burman]
  beyond: [Geeta Dutt]
  tracks: |
    Dum Maro Dum | 1971 | Hare Rama Hare Krishna | 4 | psychedelic, groovy | freedom | from Hare Rama Hare Krishna
    Chura Liya Hai Tumne Jo Dil Ko | 1973 | Yaadon Ki Baaraat | 2 | romantic, sensual | love | with Mohammed Rafi; voice mixed
    Piya Tu Ab To Aaja | 1971 | Caravan | 5 | playful, sensual | desire
    In Ankhon Ki Masti | 1981 | Umrao Jaan | 2 | sensual, tender | | from Umrao Jaan
- name: Mohammed Rafi
  aliases: [मोहम्मद रफ़ी]
  country: IN
  language: hi
  voice: male
  fame: 4
  genres: [filmi, ghazal, bollywood]
  moods: [romantic, nostalgic]
  sound: a silken, endlessly adaptable tenor of Bollywood's golden age
  kin: [Kishore Kumar, Lata Mangeshkar, Asha Bhosle, Sonu Nigam, Jagjit Singh, Ali Sethi, Mukesh]
  beyond: [Manna Dey]
  tracks: |
    Kya Hua Tera Wada | 1977 | Hum Kisise Kum Naheen | 3 | bittersweet, passionate | heartbreak
    Jaan Pehechan Ho | 1965 | Gumnaam | 5 | energetic, playful | | from Ghost World
    Chaudhvin Ka Chand Ho | 1960 | Chaudhvin Ka Chand | 1 | romantic, tender | love
    Gulabi Aankhen | 1970 | The Train | 4 | happy, romantic | love
- name: Shreya Ghoshal
  aliases: [श्रेया घोषाल]
  country: IN
  language: hi
  voice: female
  fame: 3
  genres: [filmi, pop, bollywood, indian pop]
  moods: [romantic, tender]
  sound: sweet, classically ornamented singing of effortless precision
  kin: [Arijit Singh, Lata Mangeshkar, Sonu Nigam, A.R. Rahman, Asha Bhosle, Rahat Fateh Ali Khan]
  beyond: [Sunidhi Chauhan]
  tracks: |
    Deewani Mastani | 2015 | Bajirao Mastani | 3 | lush, passionate | love | from Bajirao Mastani
    Barso Re | 2006 | Guru | 4 | happy, playful | rain | from Guru
    Bairi Piya | 2002 | Devdas | 3 | playful, romantic | love | from Devdas
- name: Sonu Nigam
  aliases: [सोनू निगम]
  country: IN
  language: hi
  voice: male
  fame: 3
  genres: [filmi, pop, bollywood, indian pop]
  moods: [romantic, passionate]
  sound: a polished, Rafi-schooled tenor full of feeling
  kin: [Mohammed Rafi, Arijit Singh, Shreya Ghoshal, Kishore Kumar, Atif Aslam, A.R. Rahman]
  beyond: [Udit Narayan]
  tracks: |
    Kal Ho Naa Ho | 2003 | Kal Ho Naa Ho | 2 | bittersweet, hopeful | love | from Kal Ho Naa Ho
    Abhi Mujh Mein Kahin | 2012 | Agneepath | 2 | passionate, hopeful | | from Agneepath
    Suraj Hua Maddham | 2001 | Kabhi Khushi Kabhie Gham | 2 | romantic, lush | love | with Alka Yagnik; voice mixed
- name: Ilaiyaraaja
  aliases: [இளையராஜா, Ilayaraja]
  country: IN
  language: ta
  voice: mixed
  fame: 3
  genres: [filmi, soundtrack, indian classical, tamil film music]
  moods: [lush, nostalgic]
  sound: Tamil village melody woven with Bach-like counterpoint and funk bass
  kin: [A.R. Rahman, Asha Bhosle, Kishore Kumar, Shreya Ghoshal, Ananda Shankar, R.D. Burman]
  beyond: [S. P. Balasubrahmanyam]
  tracks: |
    Rakkamma Kaiya Thattu | 1991 | Thalapathi | 5 | energetic, danceable | | from Thalapathi
    Thendral Vanthu Theendum Pothu | 1995 | Avatharam | 2 | tender, lush | nature
    Ilaya Nila | 1982 | Payanangal Mudivathillai | 3 | romantic, mellow | night | with S. P. Balasubrahmanyam
- name: Atif Aslam
  aliases: [عاطف اسلم]
  country: PK
  language: ur
  voice: male
  fame: 3
  genres: [pop, bollywood, pop rock]
  moods: [romantic, passionate]
  sound: a raw, wavering belt carried from Lahore rock into film ballads
  kin: [Arijit Singh, Rahat Fateh Ali Khan, Sonu Nigam, Ali Sethi, Shreya Ghoshal, Nusrat Fateh Ali Khan]
  beyond: [Jal]
  tracks: |
    Aadat | 2004 | Jal Pari | 3 | melancholic, passionate | heartbreak
    Tera Hone Laga Hoon | 2009 | Ajab Prem Ki Ghazab Kahani | 3 | romantic, warm | love | language hi
    Tajdar-e-Haram | 2015 | Coke Studio Season 8 | 3 | spiritual, passionate | faith | genre qawwali
- name: Diljit Dosanjh
  aliases: [ਦਿਲਜੀਤ ਦੋਸਾਂਝ]
  country: IN
  language: pa
  voice: male
  fame: 4
  genres: [punjabi pop, bhangra, pop, indian pop]
  moods: [confident, danceable]
  sound: beaming Punjabi folk tones over trap and synth pop
  kin: [Karan Aujla, AP Dhillon, Sidhu Moose Wala, Panjabi MC, Arijit Singh]
  beyond: [Amrinder Gill, Gurdas Maan]
  tracks: |
    Lover | 2021 | MoonChild Era | 4 | romantic, danceable | love
    G.O.A.T. | 2020 | G.O.A.T. | 4 | confident, groovy | self-belief
    Born to Shine | 2020 | G.O.A.T. | 4 | confident, triumphant | money
    Do You Know | 2016 | | 2 | romantic, tender | love
- name: Sidhu Moose Wala
  aliases: [ਸਿੱਧੂ ਮੂਸੇ ਵਾਲਾ]
  country: IN
  language: pa
  voice: male
  fame: 3
  genres: [punjabi pop, hip hop, bhangra, desi hip hop]
  moods: [confident, rebellious]
  sound: a full-throated village holler over gangsta-rap beats
  kin: [Karan Aujla, AP Dhillon, Diljit Dosanjh, Panjabi MC, "2Pac", Shubh]
  beyond: [Bohemia]
  tracks: |
    295 | 2021 | Moosetape | 3 | rebellious, reflective | protest
    So High | 2017 | | 4 | confident, aggressive | self-belief
    The Last Ride | 2022 | | 3 | dark, reflective | death
- name: AP Dhillon
  country: CA
  language: pa
  voice: male
  fame: 3
  genres: [punjabi pop, hip hop, r&b, desi hip hop]
  moods: [nocturnal, confident]
  sound: Punjabi melodies cruising over moody trap and eighties synths
  kin: [Karan Aujla, Diljit Dosanjh, Sidhu Moose Wala, The Weeknd, Panjabi MC, Shubh]
  beyond: [Gurinder Gill]
  tracks: |
    Brown Munde | 2020 | | 4 | confident, anthemic | identity
    Excuses | 2020 | | 3 | bittersweet, groovy | heartbreak
    With You | 2023 | | 2 | romantic, tender | love
- name: Panjabi MC
  country: GB
  language: pa
  voice: male
  fame: 3
  genres: [bhangra, hip hop, punjabi pop, desi hip hop, asian underground]
  moods: [danceable, energetic]
  sound: twanging tumbi and dhol bolted to hip-hop breaks
  kin: [Diljit Dosanjh, Sidhu Moose Wala, Karan Aujla, AP Dhillon, A.R. Rahman]
  beyond: [Daler Mehndi, Bally Sagoo]
  tracks: |
    Mundian to Bach Ke | 1998 | Legalised | 5 | danceable, energetic
    Jogi | 2003 | | 4 | danceable, groovy
    Dhol Jageero Da | 2001 | | 5 | euphoric, danceable | dancing
- name: Karan Aujla
  aliases: [ਕਰਨ ਔਜਲਾ]
  country: IN
  language: pa
  voice: male
  fame: 3
  genres: [punjabi pop, hip hop, bhangra, desi hip hop]
  moods: [confident, groovy]
  sound: quick, boastful couplets over crisp, bouncing beats
  kin: [Sidhu Moose Wala, Diljit Dosanjh, AP Dhillon, Panjabi MC, Drake, Shubh]
  beyond: [Badshah]
  tracks: |
    Softly | 2023 | Making Memories | 4 | romantic, groovy | love
    Tauba Tauba | 2024 | Bad Newz | 4 | danceable, confident | desire
    Admirin' You | 2023 | Making Memories | 4 | smooth, danceable | love
- name: Prateek Kuhad
  country: IN
  language: hi
  voice: male
  fame: 2
  genres: [indie folk, singer-songwriter, indie pop, indian pop]
  moods: [tender, romantic]
  instruments: [acoustic guitar]
  sound: hushed, fingerpicked love notes in Hindi and English
  kin: [Peter Cat Recording Co., Ali Sethi, Arijit Singh, Ben&Ben, Phum Viphurit, Gregory Alan Isakov]
  beyond: [Anuv Jain]
  tracks: |
    cold/mess | 2018 | cold/mess | 2 | sad, tender | heartbreak | language en
    Kasoor | 2020 | | 2 | romantic, tender | love
    Tune Kaha | 2018 | | 1 | tender, warm | love
- name: Peter Cat Recording Co.
  country: IN
  language: en
  voice: male
  fame: 2
  genres: [indie pop, jazz pop, psychedelic pop]
  moods: [nostalgic, smooth]
  instruments: [trumpet]
  sound: a Delhi crooner drifting through cabaret, disco and wedding brass
  kin: [Prateek Kuhad, Sunset Rollercoaster, Rodrigo Amarante, Kishore Kumar, Beirut, Khruangbin]
  beyond: [Lifafa]
  tracks: |
    Memory Box | 2019 | Bismillah | 4 | groovy, nostalgic
    Floated By | 2019 | Bismillah | 2 | warm, nostalgic
    Where the Money Flows | 2019 | Bismillah | 2 | mellow, bittersweet | money
- name: Ravi Shankar
  aliases: [रवि शंकर]
  country: IN
  voice: none
  fame: 4
  genres: [indian classical, hindustani classical]
  moods: [meditative, hypnotic]
  instruments: [sitar]
  sound: sitar ragas that unfold from stillness to dazzling speed
  kin: [Ali Akbar Khan, Anoushka Shankar, Hariprasad Chaurasia, Zakir Hussain, Shivkumar Sharma, Ananda Shankar]
  beyond: [Nikhil Banerjee]
  tracks: |
    Raga Jog | 1956 | Three Ragas | 2 | meditative, hypnotic
    Dhun (Dadra and Fast Teental) | 1967 | At the Monterey International Pop Festival | 4 | euphoric, hypnotic
    Tala Rasa Ranga | 1964 | Portrait of Genius | 3 | playful, hypnotic
    Prabhati | 1967 | West Meets East | 2 | meditative, warm | morning | with Yehudi Menuhin
- name: Anoushka Shankar
  country: GB
  voice: none
  fame: 3
  genres: [indian classical, hindustani classical, world fusion]
  moods: [meditative, atmospheric]
  instruments: [sitar]
  sound: lyrical sitar meeting flamenco, electronics and chamber calm
  kin: [Ravi Shankar, Arooj Aftab, Zakir Hussain, Ali Akbar Khan, Hariprasad Chaurasia, Ananda Shankar]
  beyond: [Nitin Sawhney]
  tracks: |
    Traces of You | 2013 | Traces of You | 2 | tender, warm | grief | with Norah Jones; vocal; voice female; language en
    Lasya | 2013 | Traces of You | 4 | energetic, hypnotic
    Naked | 2005 | Rise | 1 | meditative, sparse
- name: Ali Akbar Khan
  country: IN
  voice: none
  fame: 2
  genres: [indian classical, hindustani classical]
  moods: [meditative, reflective]
  sound: grave, singing slides on the fretless sarod
  kin: [Ravi Shankar, Hariprasad Chaurasia, Shivkumar Sharma, Zakir Hussain, Anoushka Shankar]
  beyond: [Nikhil Banerjee, Vilayat Khan]
  tracks: |
    Raga Chandranandan | | | 2 | meditative, nocturnal
    Raga Sindhu Bhairavi | 1955 | Music of India: Morning and Evening Ragas | 2 | meditative, reflective | morning
    Two Lovers | 1990 | Journey | 2 | tender, calm
- name: Hariprasad Chaurasia
  aliases: [हरिप्रसाद चौरसिया]
  country: IN
  voice: none
  fame: 2
  genres: [indian classical, hindustani classical]
  moods: [calm, meditative]
  instruments: [flute]
  sound: long, velvet breaths of bamboo flute
  kin: [Shivkumar Sharma, Zakir Hussain, Ravi Shankar, Ali Akbar Khan, Anoushka Shankar]
  beyond: [Pannalal Ghosh, Ronu Majumdar]
  tracks: |
    Raga Ahir Bhairav | | | 1 | calm, meditative | morning
    Raga Darbari Kanada | | | 1 | meditative, nocturnal | night
    Raga Lalit | | | 1 | meditative, spiritual
- name: Zakir Hussain
  aliases: [ज़ाकिर हुसैन]
  country: IN
  voice: none
  fame: 3
  genres: [indian classical, hindustani classical, world fusion]
  moods: [complex, hypnotic]
  instruments: [percussion]
  sound: tabla that talks, sings and outruns everyone on stage
  kin: [Hariprasad Chaurasia, Shivkumar Sharma, Ravi Shankar, Ali Akbar Khan, Anoushka Shankar]
  beyond: [Shakti, Trilok Gurtu]
  tracks: |
    Making Music | 1987 | Making Music | 2 | meditative, complex
    Water Girl | 1987 | Making Music | 2 | calm, playful
    Pashto | 2023 | As We Speak | 3 | warm, complex | | with Béla Fleck; with Edgar Meyer
- name: Shivkumar Sharma
  aliases: [शिवकुमार शर्मा]
  country: IN
  voice: none
  fame: 2
  genres: [indian classical, hindustani classical]
  moods: [calm, meditative]
  sound: hammered santoor rippling like a Kashmiri stream
  kin: [Hariprasad Chaurasia, Zakir Hussain, Ravi Shankar, Ali Akbar Khan, Anoushka Shankar, Toumani Diabaté, Laraaji]
  tracks: |
    Ahir Bhairav / Nat Bhairav | 1967 | Call of the Valley | 1 | calm, meditative | morning
    Rag Pahadi | 1967 | Call of the Valley | 2 | calm, warm | nature
- name: Ananda Shankar
  country: IN
  voice: none
  fame: 2
  genres: [raga rock, psychedelic rock, world fusion]
  moods: [psychedelic, groovy]
  instruments: [sitar, synthesizer]
  sound: sitar and Moog racing over funk breakbeats
  kin: [Ravi Shankar, Asha Bhosle, Anoushka Shankar, Erkin Koray, Ilaiyaraaja, Khruangbin, R.D. Burman]
  tracks: |
    Streets of Calcutta | 1975 | Ananda Shankar and His Music | 5 | groovy, psychedelic | city
    Dancing Drums | 1975 | Ananda Shankar and His Music | 4 | groovy, danceable
    Jumpin' Jack Flash | 1970 | Ananda Shankar | 4 | psychedelic, playful
- name: Nusrat Fateh Ali Khan
  aliases: [نصرت فتح علی خان, NFAK]
  country: PK
  language: ur
  voice: male
  fame: 4
  genres: [qawwali, sufi music]
  moods: [spiritual, passionate, hypnotic]
  sound: ecstatic Sufi improvisations spiralling over harmonium and handclaps
  kin: [Sabri Brothers, Abida Parveen, Rahat Fateh Ali Khan, A.R. Rahman, Ali Sethi, Mohammad-Reza Shajarian]
  beyond: [Aziz Mian]
  tracks: |
    Mustt Mustt | 1990 | Mustt Mustt | 3 | hypnotic, groovy | faith
    Allah Hoo Allah Hoo | | | 4 | spiritual, euphoric | faith
    Tumhe Dillagi | | | 3 | passionate, bittersweet | love
    Sanu Ek Pal Chain Na Aave | | | 3 | passionate, hypnotic | longing | language pa
    My Heart, My Life | 1996 | Night Song | 2 | warm, meditative | love | with Michael Brook; deep
- name: Abida Parveen
  aliases: [عابدہ پروین]
  country: PK
  language: ur
  voice: female
  fame: 3
  genres: [sufi music, qawwali, ghazal]
  moods: [spiritual, passionate]
  sound: a vast, low voice lost in the verses of Sufi saints
  kin: [Nusrat Fateh Ali Khan, Sabri Brothers, Rahat Fateh Ali Khan, Arooj Aftab, Ali Sethi, Jagjit Singh]
  beyond: [Farida Khanum]
  tracks: |
    Tu Jhoom | 2022 | Coke Studio Season 14 | 3 | spiritual, uplifting | faith | with Naseebo Lal; language pa
    Yaar Ko Humne Ja Baja Dekha | 2000 | Raqs-e-Bismil | 2 | spiritual, meditative | faith
    Aaqa | 2016 | Coke Studio Season 9 | 3 | spiritual, passionate | faith | with Ali Sethi
- name: Sabri Brothers
  aliases: [صابری برادران]
  country: PK
  language: ur
  voice: male
  fame: 2
  genres: [qawwali, sufi music]
  moods: [spiritual, hypnotic]
  sound: stately traditional qawwali punctuated by deep cries of Allah
  kin: [Nusrat Fateh Ali Khan, Abida Parveen, Rahat Fateh Ali Khan, Ali Sethi, Atif Aslam]
  beyond: [Aziz Mian, Fareed Ayaz]
  tracks: |
    Tajdar-e-Haram | | | 3 | spiritual, passionate | faith
    Bhar Do Jholi Meri | 1975 | | 3 | spiritual, hypnotic | faith
- name: Rahat Fateh Ali Khan
  aliases: [راحت فتح علی خان]
  country: PK
  language: ur
  voice: male
  fame: 3
  genres: [qawwali, bollywood, sufi music]
  moods: [passionate, romantic]
  sound: qawwali-trained high notes poured into yearning film ballads
  kin: [Nusrat Fateh Ali Khan, Atif Aslam, Abida Parveen, Arijit Singh, Sabri Brothers, Shreya Ghoshal, Ali Sethi]
  tracks: |
    Afreen Afreen | 2016 | Coke Studio Season 9 | 2 | romantic, tender | love | with Momina Mustehsan
    O Re Piya | 2007 | Aaja Nachle | 2 | passionate, lush | longing
    Zaroori Tha | 2014 | Back 2 Love | 2 | sad, passionate | heartbreak
- name: Jagjit Singh
  aliases: [जगजीत सिंह]
  country: IN
  language: ur
  voice: male
  fame: 3
  genres: [ghazal, filmi]
  moods: [melancholic, calm]
  sound: Urdu couplets in a deep, consoling murmur
  kin: [Mohammed Rafi, Lata Mangeshkar, Ali Sethi, Abida Parveen, Kishore Kumar]
  beyond: [Mehdi Hassan, Ghulam Ali]
  tracks: |
    Hothon Se Chhu Lo Tum | 1981 | Prem Geet | 2 | romantic, tender | love
    Tum Itna Jo Muskura Rahe Ho | 1982 | Arth | 1 | melancholic, tender | heartbreak
    Hoshwalon Ko Khabar Kya | 1999 | Sarfarosh | 2 | romantic, mellow | love
- name: Ali Sethi
  aliases: [علی سیٹھی]
  country: PK
  language: ur
  voice: male
  fame: 2
  genres: [ghazal, pop, sufi music]
  moods: [romantic, passionate]
  sound: raga-trained ghazal singing opened to global pop rhythm
  kin: [Arooj Aftab, Abida Parveen, Atif Aslam, Jagjit Singh, Prateek Kuhad, Rahat Fateh Ali Khan]
  beyond: [Farida Khanum]
  tracks: |
    Pasoori | 2022 | Coke Studio Season 14 | 4 | danceable, passionate | longing | with Shae Gill; language pa; voice mixed
    Chandni Raat | 2019 | | 1 | tender, nocturnal | longing, night
    Ranjish Hi Sahi | 2017 | Coke Studio Season 10 | 2 | melancholic, romantic | longing
- name: Arooj Aftab
  aliases: [عروج آفتاب]
  country: PK
  language: ur
  voice: female
  fame: 2
  genres: [ghazal, chamber folk, ambient]
  moods: [meditative, nocturnal]
  instruments: [harp]
  sound: Urdu longing stretched slowly over harp and double bass
  kin: [Ali Sethi, Abida Parveen, Anoushka Shankar, Ichiko Aoba, Yasmine Hamdan, Sílvia Pérez Cruz]
  beyond: [Ganavya]
  tracks: |
    Mohabbat | 2021 | Vulture Prince | 1 | meditative, melancholic | longing
    Raat Ki Rani | 2024 | Night Reign | 2 | nocturnal, sensual | night
    Baghon Main | 2021 | Vulture Prince | 1 | ethereal, sad | longing
- name: R.D. Burman
  aliases: [Rahul Dev Burman, Pancham]
  country: IN
  language: hi
  voice: mixed
  fame: 3
  genres: [soundtrack, bollywood]
  moods: [playful, romantic]
  sound: film songs that splice funk, cabaret and Indian melody
  kin: [Kishore Kumar, Asha Bhosle, Lata Mangeshkar, Mohammed Rafi, Ilaiyaraaja, Ananda Shankar]
  tracks: |
    Mehbooba Mehbooba | 1975 | Sholay | 4 | danceable,sensual | desire | from Sholay; voice male
    Ek Ladki Ko Dekha | 1994 | 1942: A Love Story | 2 | romantic,tender | love | with Kumar Sanu; voice male
    Duniya Mein Logon Ko | 1972 | Apna Desh | 4 | playful,groovy | | with Asha Bhosle
- name: Mukesh
  country: IN
  language: hi
  voice: male
  fame: 3
  genres: [bollywood, filmi]
  moods: [melancholic, tender]
  sound: a plain, nasal ache that voiced the common man
  kin: [Mohammed Rafi, Kishore Kumar, Lata Mangeshkar, Jagjit Singh, Asha Bhosle, R.D. Burman]
  tracks: |
    Kabhi Kabhie Mere Dil Mein | 1976 | Kabhi Kabhie | 2 | romantic | love
    Mera Joota Hai Japani | 1955 | Shree 420 | 3 | playful | identity
    Kahin Door Jab Din Dhal Jaye | 1971 | Anand | 1 | melancholic | loneliness
- name: Shubh
  country: IN
  language: pa
  voice: male
  fame: 3
  genres: [punjabi pop, desi hip hop]
  moods: [confident, smooth]
  sound: low-key Punjabi melodies over rolling West Coast beats
  kin: [AP Dhillon, Karan Aujla, Sidhu Moose Wala, Diljit Dosanjh, Panjabi MC]
  tracks: |
    No Love | 2022 | | 3 | confident | heartbreak
    We Rollin | 2021 | | 3 | confident
    Cheques | 2023 | Still Rollin | 3 | confident | money
- name: M.S. Subbulakshmi
  country: IN
  language: sa
  voice: female
  fame: 3
  genres: [indian classical, carnatic]
  moods: [spiritual, meditative]
  sound: luminous South Indian devotional singing
  kin: [Lata Mangeshkar, Ravi Shankar, Hariprasad Chaurasia, Ilaiyaraaja, Zakir Hussain, Abida Parveen]
  tracks: |
    Bhaja Govindam | | | 2 | spiritual | faith
    Kurai Onrum Illai | | | 2 | tender | faith | language ta
    Sri Venkateswara Suprabhatam | 1963 | | 2 | meditative | morning, faith
- name: Junoon
  country: PK
  language: ur
  voice: male
  fame: 2
  genres: [rock, sufi rock]
  moods: [passionate, spiritual]
  sound: mystic poetry over tabla and hard-rock guitar
  kin: [Nusrat Fateh Ali Khan, Atif Aslam, Rahat Fateh Ali Khan, Ali Sethi, Abida Parveen, Santana]
  tracks: |
    Sayonee | 1997 | Azadi | 3 | passionate | longing
    Jazba-e-Junoon | 1996 | Inquilaab | 4 | anthemic | perseverance
    Bulleya | 1999 | Parvaaz | 3 | spiritual | faith
