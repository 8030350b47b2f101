- id: play-song
  tool: exact-song
  agent: genre-mood
  template: Play {track}
  variables: {track: want track}
  examples: ["add {track} by {artist}", "can I hear {track}", "other versions of {track}"]
  guidance: Put the named song first.
- id: best-of
  tool: artist-best
  agent: genre-mood
  template: The best of {artist}
  variables: {artist: want artist}
  examples: ["songs by {artist}", "add some {artist}", "where do I start with {artist}", "{artist} greatest hits"]
  guidance: Choose the songs that a fan would play to a newcomer.
- id: artist-in-mood
  tool: artist-best
  agent: genre-mood
  template: "{artist} at their most {mood}"
  variables: {artist: want artist, mood: want mood}
  examples: ["{mood} songs by {artist}"]
  guidance: The mood counts for more than the song's fame.
- id: artist-in-era
  tool: artist-best
  agent: genre-mood
  template: "{artist}, {era}"
  variables: {artist: want artist, era: want era}
  examples: ["songs by {artist} from the {era}"]
  guidance: Choose what defines that period of their work.
- id: past-the-hits
  tool: artist-best
  agent: discovery
  template: "{artist}, past the biggest hits"
  variables: {artist: want artist}
  examples: ["more from {artist}"]
  guidance: Make the case for fan favourites that the obvious hits overshadow.
- id: deep-cuts
  tool: deep-cuts
  agent: discovery
  template: Deep cuts by {artist}
  variables: {artist: want artist}
  settings: {deepCuts: true}
  examples: ["lesser known songs by {artist}", "{artist} b-sides and rarities", "underrated {artist} tracks, not the hits"]
  guidance: No singles and no hits.
- id: from-album
  tool: album-tracks
  agent: genre-mood
  template: Songs from {album}
  variables: {album: want album}
  examples: ["tracks off the album {album}", "play something from {album} by {artist}"]
  guidance: Choose the album's high points.
- id: album-corners
  tool: album-tracks
  agent: discovery
  template: The overlooked side of {album}
  variables: {album: want album}
  examples: ["underrated tracks on {album}"]
  guidance: Argue for the tracks that get skipped.
- id: soundtrack
  tool: soundtrack
  agent: genre-mood
  template: Music from {title}
  variables: {title: want soundtrack}
  examples: ["songs from the movie", "the soundtrack of the game", "the score of the film"]
  guidance: Keep to music that is really in it.
- id: artists-like
  tool: similar-artists
  agent: discovery
  template: Artists like {artist}
  variables: {artist: like artist}
  examples: ["bands similar to {artist}", "I love {artist}, what else would I enjoy", "something that sounds like {artist}"]
  guidance: Closeness to the seed comes first, then the chance that it is new to the listener.
- id: artist-for-activity
  tool: similar-artists
  agent: discovery
  template: Like {artist}, for {activity}
  variables: {artist: like artist, activity: want activity}
  examples: ["{artist} style but for {activity}"]
  guidance: Stay in the seed's family, and pick the songs whose pace suits the occasion.
- id: artist-but-mood
  tool: similar-artists
  agent: discovery
  template: Like {artist}, but {mood}
  variables: {artist: like artist, mood: want mood}
  examples: ["{mood} songs similar to {artist}"]
  guidance: Stay in the seed's family, and pick its songs with that mood.
- id: songs-like
  tool: similar-tracks
  agent: discovery
  template: Songs like {track}
  variables: {track: like track}
  examples: ["more tracks similar to {track} by {artist}", "{artist} - {track}", "more like the second one"]
  guidance: Match this song's pace, mood and period, not only its artist.
- id: what-is-this
  tool: identify
  agent: discovery
  template: What {track} is, and its closest kin
  variables: {track: like track}
  examples: ["what genre is {track}", "what do you call this style"]
  guidance: Choose the clearest examples of the same style.
- id: artist-but-genre
  tool: bridge
  agent: genre-mood
  template: "{artist}, leaning towards {genre}"
  variables: {artist: like artist, genre: blend genre}
  examples: ["like {artist} but {genre}", "more like that one but {genre}", "{artist} with a touch of {genre}"]
  guidance: A track must keep something of the seed and have the new genre too.
- id: between-artists
  tool: bridge
  agent: genre-mood
  template: Between {first} and {second}
  variables: {first: like artist, second: like artist}
  examples: ["{artist} meets {artist}", "a cross between {artist} and {artist}"]
  guidance: Prefer what both sets of fans would claim.
- id: genre-meets-genre
  tool: bridge
  agent: genre-mood
  template: Where {genre} meets {other}
  variables: {genre: want genre, other: blend genre}
  examples: ["{genre} mixed with {genre}", "{genre} with {genre} influences"]
  guidance: Prefer true hybrids to a pure example of either.
- id: genre
  tool: by-genre
  agent: genre-mood
  template: Essential {genre}
  variables: {genre: want genre}
  examples: ["some good {genre}", "I want to get into {genre}", "{genre} songs"]
  guidance: Choose tracks that are unmistakably of the genre.
- id: genre-in-mood
  tool: by-genre
  agent: genre-mood
  template: "{genre} that is {mood}"
  variables: {genre: want genre, mood: want mood}
  examples: ["{mood} {genre}"]
  guidance: The genre and the mood must both hold.
- id: genre-in-era
  tool: by-genre
  agent: genre-mood
  template: "{genre}, {era}"
  variables: {genre: want genre, era: want era}
  examples: ["{era} {genre}", "{genre} from the {era}"]
  guidance: Choose what the genre sounded like then.
- id: mood
  tool: by-mood
  agent: genre-mood
  template: Something {mood}
  variables: {mood: want mood}
  examples: ["{mood} songs", "I am feeling {mood}", "music with a {mood} vibe"]
  guidance: Judge the mood by how a track sounds, never by its title.
- id: activity
  tool: by-activity
  agent: genre-mood
  template: Music for {activity}
  variables: {activity: want activity}
  examples: ["songs to listen to while {activity}", "a {activity} playlist"]
  guidance: Picture the occasion, and refuse anything that would jar in it.
- id: theme
  tool: by-theme
  agent: genre-mood
  template: Songs about {theme}
  variables: {theme: want theme}
  examples: ["{theme} songs", "lyrics dealing with {theme}"]
  guidance: The subject must be the song's own.
- id: era
  tool: by-era
  agent: genre-mood
  template: "Time travel: {era}"
  variables: {era: want era}
  examples: ["{era} music", "the best songs of {era}"]
  guidance: Choose tracks that could only have come from then.
- id: place
  tool: by-place
  agent: genre-mood
  template: Music from {place}
  variables: {place: want place}
  examples: ["{place} artists", "what do people listen to in {place}"]
  guidance: Prefer music rooted in the place.
- id: language
  tool: by-place
  agent: genre-mood
  template: Songs in {language}
  variables: {language: want language}
  examples: ["music sung in {language}"]
  guidance: The singing must be in that language.
- id: sound-of
  tool: by-sound
  agent: genre-mood
  template: The sound of {artist}
  variables: {artist: like artist}
  examples: ["the same style as {artist}"]
  guidance: Match the seed's genres, mood and period.
- id: overall-sound
  tool: by-sound
  agent: genre-mood
  template: The closest fit overall
  examples: ["songs with {voice}", "music with {instrument}", "something {quality}"]
  guidance: Weigh everything that was asked for together.
- id: gems-near
  tool: hidden-gems
  agent: discovery
  template: Hidden gems near {artist}
  variables: {artist: like artist}
  settings: {obscurity: 0.8}
  examples: ["like {artist} but more underground", "obscure bands similar to {artist}"]
  guidance: Little known, but never at the cost of sounding like the seed.
- id: gems-in
  tool: hidden-gems
  agent: discovery
  template: Hidden gems of {genre}
  variables: {genre: want genre}
  settings: {obscurity: 0.8}
  examples: ["underground {genre}", "underrated {genre} artists"]
  guidance: Choose what the genre's devotees treasure and others have missed.
- id: off-the-path
  tool: hidden-gems
  agent: discovery
  template: The same, off the beaten path
  examples: ["something nobody has heard of"]
  guidance: Offer what fits just as well and is less likely to be known already.
- id: surprise
  tool: surprise
  agent: discovery
  template: Surprise me
  settings: {surprise: true}
  examples: ["something random", "anything, you choose"]
  guidance: Be bold, and make each pick unlike the others.
- id: leads
  tool: follow-leads
  agent: discovery
  template: The planner's hunches, checked against the sources
  examples: []
  guidance: A hunch counts only if it answers the request.
