# Model-labelled. Each message follows these answers, oldest first, and lists the titles that it points at.
answers:
  - - {
        artist: Nina Simone,
        title: Sinnerman,
        year: 1965,
        energy: 0.7,
        genres: [vocal jazz],
        moods: [spiritual],
        instruments: [piano],
        voice: female,
        country: US,
      }
    - {
        artist: Nick Drake,
        title: Pink Moon,
        year: 1972,
        energy: 0.2,
        genres: [folk],
        moods: [tender],
        voice: male,
        country: GB,
      }
    - {
        artist: Burna Boy,
        title: Last Last,
        year: 2022,
        energy: 0.6,
        genres: [afrobeats],
        moods: [bittersweet],
        voice: male,
        country: NG,
      }
  - - {
        artist: The Cure,
        title: Just Like Heaven,
        year: 1987,
        energy: 0.7,
        genres: [new wave],
        moods: [romantic],
        voice: male,
        country: GB,
      }
    - {
        artist: Daft Punk,
        title: Digital Love,
        year: 2001,
        energy: 0.7,
        genres: [house],
        moods: [euphoric],
        voice: male,
        country: FR,
      }
    - {
        artist: Kendrick Lamar,
        title: Alright,
        year: 2015,
        energy: 0.7,
        genres: [hip hop],
        moods: [hopeful],
        voice: male,
        country: US,
      }
  - - {
        artist: Portishead,
        title: Roads,
        year: 1994,
        energy: 0.15,
        genres: [trip hop],
        moods: [sad],
        voice: female,
        country: GB,
      }
    - {
        artist: Ryo Fukui,
        title: Early Summer,
        year: 1976,
        energy: 0.55,
        genres: [jazz],
        moods: [sunny],
        instruments: [piano],
        country: JP,
      }
    - {
        artist: Velvet Teaspoons,
        title: Marmalade Riot,
        year: 2019,
        energy: 0.95,
        genres: [punk],
        moods: [angry],
        voice: male,
        country: AU,
      }

groups:
  - cases:
      more like the first one: [Roads]
      More like the second one: [Early Summer]
      more like the third one please: [Marmalade Riot]
      the first one was great: [Roads]
      I didn't like the third one: [Marmalade Riot]
      something similar to the second song: [Early Summer]
      like the 1st track but faster: [Roads]
      the 2nd one is perfect: [Early Summer]
      not the 3rd: [Marmalade Riot]
      more like number 2: [Early Summer]
      "more like #3": [Marmalade Riot]
      "#1 is lovely": [Roads]
      number one please, more of that: [Roads]
      I love number three: [Marmalade Riot]
      track 2 was amazing: [Early Summer]
      song 1 but happier: [Roads]
      give me five like no. 2: [Early Summer]
      why the second one?: [Early Summer]
      why did you pick number 3: [Marmalade Riot]
      what genre is the first song: [Roads]
      who sings the third one: [Marmalade Riot]
      when was the second track released?: [Early Summer]
      more by the first artist: [Roads]
      anything else from the second band?: [Early Summer]
      your second suggestion was spot on: [Early Summer]
      the second pick, but with vocals: [Early Summer]
      I prefer the first: [Roads]
      the second is the best: [Early Summer]
      second one pls: [Early Summer]
      first one's good: [Roads]
      MORE LIKE THE SECOND ONE: [Early Summer]
      more like teh second one: [Early Summer]
      option 3 is more my speed: [Marmalade Riot]
      more like 2: [Early Summer]
      the middle one is nice: [Early Summer]
      more like the one in the middle: [Early Summer]
      the top one, but jazzier: [Roads]
      skip the second to last one: [Early Summer]
      the first and third were good: [Roads, Marmalade Riot]
      more like the first and the second: [Roads, Early Summer]
      I liked 1 and 3: [Roads, Marmalade Riot]
      tracks 2 and 3 are not for me: [Early Summer, Marmalade Riot]
      the first two are great: [Roads, Early Summer]
      more like the last two: [Early Summer, Marmalade Riot]
      loved the first one, hated the third: [Roads, Marmalade Riot]
      somewhere between the first one and the last one: [Roads, Marmalade Riot]
      more like the last song: [Marmalade Riot]
      the last one was too loud: [Marmalade Riot]
      More like the last song but jazzier and good for studying: [Marmalade Riot]
      that last track rocks: [Marmalade Riot]
      like the final one: [Marmalade Riot]
      who made the last one: [Marmalade Riot]
      more like that one: [Roads]
      I love this song: [Roads]
      why that one?: [Roads]
      what genre is this?: [Roads]
      who is this: [Roads]
      more by that artist: [Roads]
      more from this band: [Roads]
      anything else by them?: [Roads]
      I love it: [Roads]
      never play this artist again: [Roads]
      what year is it from: [Roads]
      tell me about this track: [Roads]
      more like these: [Roads, Early Summer, Marmalade Riot]
      more like those but older: [Roads, Early Summer, Marmalade Riot]
      more like that: [Roads, Early Summer, Marmalade Riot]
      these are great: [Roads, Early Summer, Marmalade Riot]
      I don't like any of those: [Roads, Early Summer, Marmalade Riot]
      none of these work: [Roads, Early Summer, Marmalade Riot]
      similar to these songs, with female vocals: [Roads, Early Summer, Marmalade Riot]
      all three are good: [Roads, Early Summer, Marmalade Riot]
      why these?: [Roads, Early Summer, Marmalade Riot]
      more of the same: [Roads, Early Summer, Marmalade Riot]
      those were too sad: [Roads, Early Summer, Marmalade Riot]
      more: [Roads, Early Summer, Marmalade Riot]
      more like the Portishead one: [Roads]
      the portishead song was beautiful: [Roads]
      the Ryo Fukui one but slower: [Early Summer]
      more like the Velvet Teaspoons track: [Marmalade Riot]
      more like the fukui one: [Early Summer]
      the one by Daft Punk was fun: [Digital Love]
      something like the Kendrick one: [Alright]
      more like the Nina Simone one: [Sinnerman]
      go back to the Nick Drake song, more like that: [Pink Moon]
      I liked the Cure one: [Just Like Heaven]
      why the Burna Boy track?: [Last Last]
      more like the 70s one: [Early Summer]
      the 90s one is my favourite: [Roads]
      more like the eighties one: [Just Like Heaven]
      the one from 2001 please: [Digital Love]
      like the one from the 60s: [Sinnerman]
      more like the instrumental one: [Early Summer]
      the jazz one was lovely: [Early Summer]
      more like the jazzy one: [Early Summer]
      not the punk one: [Marmalade Riot]
      more like the rap one: [Alright]
      the folk one, but happier: [Pink Moon]
      more like the trip hop track: [Roads]
      the sad one hit hard: [Roads]
      more like the angry one: [Marmalade Riot]
      more like the fast one: [Marmalade Riot]
      I prefer the slow one: [Roads]
      the one with the piano: [Early Summer]
      more like the Japanese one: [Early Summer]
      the French one was cool: [Digital Love]
      more like the one with female vocals: [Roads]
      more like the oldest one: [Early Summer]
      the newest one is good: [Marmalade Riot]
      more like the one without vocals: [Early Summer]
      more like your very first suggestion: [Sinnerman, Pink Moon, Last Last]
      go back to your first answer: [Sinnerman, Pink Moon, Last Last]
      like the ones at the start: [Sinnerman, Pink Moon, Last Last]
      the original list was better: [Sinnerman, Pink Moon, Last Last]
      more like what you gave me first: [Sinnerman, Pink Moon, Last Last]
      the second one from your first answer: [Pink Moon]
      more like the last song in the first list: [Last Last]
      like two answers ago: [Just Like Heaven, Digital Love, Alright]
      the stuff from 3 rounds back: [Sinnerman, Pink Moon, Last Last]
      more like before: [Just Like Heaven, Digital Love, Alright]
      the previous batch was better: [Just Like Heaven, Digital Love, Alright]
      I preferred the earlier ones: [Just Like Heaven, Digital Love, Alright]
      the third one from the previous list: [Alright]
      like what you played earlier: [Just Like Heaven, Digital Love, Alright]
      songs for a first dance: []
      something like One by U2: []
      songs like The First Cut Is the Deepest by Cat Stevens: []
      music from the last five years: []
      number one hits of the 80s: []
      give me 3 songs for running: []
      I love Sade, more by her: []
      something that makes me cry: []
      make it a playlist: []
      second wave ska: []
      music for those long winter nights: []
      like Last Nite by The Strokes: []
      play This Charming Man by The Smiths: []
      it is raining, something cosy: []
      their first album was great, I mean Weezer: []
      songs that sound like summer: []
  - played: Early Summer
    cases:
      more like the last song: [Early Summer]
      the last one but faster: [Early Summer]
      more like this one: [Early Summer]
      I love this song: [Early Summer]
      what is this?: [Early Summer]
      more by this artist: [Early Summer]
      more like the one I just played: [Early Summer]
      what's playing now?: [Early Summer]
      I don't like it: [Early Summer]
      this is great: [Early Summer]
      more from them: [Early Summer]
      the first one was better: [Roads]
      more like these: [Roads, Early Summer, Marmalade Riot]
      something with the same vibe as this track: [Early Summer]
  - played: Roads
    rated: Marmalade Riot
    cases:
      more like that one: [Marmalade Riot]
      more like the last song: [Roads]
      never that band again: [Marmalade Riot]
      why this one: [Marmalade Riot]
      play more of their songs: [Marmalade Riot]
      where are they from?: [Marmalade Riot]
      same artist please: [Marmalade Riot]
      why?: [Marmalade Riot]
  - played: Digital Love
    cases:
      more like this song: [Digital Love]
      the last song, but calmer: [Digital Love]
      more like the second one: [Early Summer]
      who made it: [Digital Love]
