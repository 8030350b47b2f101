# The fields are described in docs/toolbox.md. Of two prompts that fit equally well, the earlier wins.
- id: play-song
  tool: exact-song
  agent: genre-mood
  template: Play {track}
  variables: {track: want track}
  examples:
    - "add {track} by {artist}"
    - "can I hear {track}"
    - "other versions of {track}"
    - "I want the song {track} by {artist}"
    - "look up {track} and play it"
    - "put {track} on now"
  guidance: Put the named song first.
- id: best-of
  tool: artist-best
  agent: genre-mood
  template: The best of {artist}
  variables: {artist: want artist}
  examples:
    - "songs by {artist}"
    - "add some {artist}"
    - "where do I start with {artist}"
    - "{artist} greatest hits"
    - "play {artist}"
    - "the most popular tracks of {artist}"
    - "I am new to {artist}, what should I hear"
    - "play {artist} and {artist}"
    - "queue some {artist} and some {artist}"
    - "songs by both {artist} and {artist}"
    - "some {artist} or {artist}"
    - "a playlist with {artist} and {artist}"
    - "how about {artist}"
    - "I like {artist} and {artist}"
    - "I love {artist}"
  guidance: Choose the songs that a fan would play to a newcomer.
- id: artist-in-mood
  tool: artist-best
  agent: genre-mood
  template: "{artist} at their most {mood}"
  variables: {artist: want artist, mood: want mood}
  examples:
    - "{mood} songs by {artist}"
    - "{artist} when they are {mood}"
    - "the most {mood} {artist} tracks"
  guidance: The mood counts for more than the song's fame.
- id: artist-in-era
  tool: artist-best
  agent: genre-mood
  template: "{artist}, {era}"
  variables: {artist: want artist, era: want era}
  examples:
    - "songs by {artist} from the {era}"
    - "{era} {artist}"
    - "what {artist} released in {era}"
  guidance: Choose what defines that period of their work.
- id: artist-for-occasion
  tool: artist-best
  agent: genre-mood
  template: "{artist} for {activity}"
  variables: {artist: want artist, activity: want activity}
  examples:
    - "{artist} songs for {activity}"
    - "the best of {artist} to play while {activity}"
  guidance: Suiting the occasion counts for more than the song's fame.
- id: past-the-hits
  tool: artist-best
  agent: discovery
  template: "{artist}, past the biggest hits"
  variables: {artist: want artist}
  internal: true
  examples:
    - "more from {artist}"
    - "what else has {artist} made"
  guidance: Make the case for fan favourites that the obvious hits overshadow.
- id: deep-cuts
  tool: deep-cuts
  agent: discovery
  template: Deep cuts by {artist}
  variables: {artist: want artist}
  settings: {deepCuts: true}
  featured: true
  examples:
    - "lesser known songs by {artist}"
    - "{artist} b-sides and rarities"
    - "underrated {artist} tracks, not the hits"
    - "{artist} songs that casual listeners miss"
    - "obscure {artist} tracks for true fans"
    - "forgotten {artist} songs that were never singles"
  guidance: No singles and no hits.
- id: deep-cuts-in-era
  tool: deep-cuts
  agent: discovery
  template: Deep cuts by {artist}, {era}
  variables: {artist: want artist, era: want era}
  settings: {deepCuts: true}
  examples:
    - "lesser known {artist} songs from the {era}"
    - "{era} rarities of {artist}"
    - "overlooked songs by {artist} from the {era}"
  guidance: Choose what the hits of that period left in the shade.
- id: from-album
  tool: album-tracks
  agent: genre-mood
  template: Songs from {album}
  variables: {album: want album}
  examples:
    - "tracks off the album {album}"
    - "play something from {album} by {artist}"
    - "the best songs on {album}"
    - "I want to hear the album {album}"
  guidance: Choose the album's high points.
- id: album-corners
  tool: album-tracks
  agent: discovery
  template: The overlooked side of {album}
  variables: {album: want album}
  internal: true
  examples:
    - "underrated tracks on {album}"
    - "the songs people skip on {album}"
  guidance: Argue for the tracks that get skipped.
- id: soundtrack
  tool: soundtrack
  agent: genre-mood
  template: Music from {title}
  variables: {title: want soundtrack}
  examples:
    - "songs from the movie {soundtrack}"
    - "the soundtrack of the game {soundtrack}"
    - "the score of the film {soundtrack}"
    - "{soundtrack} OST"
    - "music heard in the series {soundtrack}"
  guidance: Keep to music that is really in it.
- id: soundtrack-in-mood
  tool: soundtrack
  agent: genre-mood
  template: The {mood} side of {title}
  variables: {mood: want mood, title: want soundtrack}
  examples:
    - "{mood} music from {soundtrack}"
    - "the most {mood} pieces on the {soundtrack} soundtrack"
  guidance: Keep to music that is really in it, and pick the pieces with that mood.
- id: artists-like
  tool: similar-artists
  agent: discovery
  template: Artists like {artist}
  variables: {artist: like artist}
  examples:
    - "bands similar to {artist}"
    - "I love {artist}, what else would I enjoy"
    - "something that sounds like {artist}"
    - "who would a fan of {artist} like"
    - "more artists in the spirit of {artist}"
    - "something like {artist}"
    - "singers and groups related to {artist}"
  guidance: Closeness to the seed comes first, then the chance that it is new to the listener.
- id: artist-for-activity
  tool: similar-artists
  agent: discovery
  template: Like {artist}, for {activity}
  variables: {artist: like artist, activity: want activity}
  examples:
    - "{artist} style but for {activity}"
    - "music similar to {artist} to play while {activity}"
    - "bands like {artist} that suit {activity}"
  guidance: Stay in the seed's family, and pick the songs whose pace suits the occasion.
- id: artist-but-mood
  tool: similar-artists
  agent: discovery
  template: Like {artist}, but {mood}
  variables: {artist: like artist, mood: want mood}
  examples:
    - "{mood} songs similar to {artist}"
    - "bands like {artist} but more {mood}"
    - "a {mood} version of {artist}"
  guidance: Stay in the seed's family, and pick its songs with that mood.
- id: artist-from-place
  tool: similar-artists
  agent: discovery
  template: Like {artist}, from {place}
  variables: {artist: like artist, place: want place}
  examples:
    - "the {place} answer to {artist}"
    - "{place} bands similar to {artist}"
  guidance: The artist must come from there, and still please the seed's fans.
- id: songs-like
  tool: similar-tracks
  agent: discovery
  template: Songs like {track}
  variables: {track: like track}
  featured: true
  examples:
    - "more tracks similar to {track} by {artist}"
    - "{artist} - {track}"
    - "more like the second one"
    - "I love {track} by {artist}, what else would I enjoy"
    - "something with the vibe of {track} by {artist}"
    - "what to play after {track}"
  guidance: Match this song's pace, mood and period, not only its artist.
- id: song-but-mood
  tool: similar-tracks
  agent: discovery
  template: Songs like {track}, but {mood}
  variables: {track: like track, mood: want mood}
  examples:
    - "similar to {track} by {artist} but more {mood}"
    - "a {mood} version of {track}"
  guidance: Keep this song's style and period, and let the mood change.
- id: song-for-activity
  tool: similar-tracks
  agent: discovery
  template: Songs like {track}, for {activity}
  variables: {track: like track, activity: want activity}
  examples:
    - "similar to {track} by {artist}, to play while {activity}"
    - "a {activity} playlist built on {track}"
  guidance: Keep this song's style, at a pace that suits the occasion.
- id: what-is-this
  tool: identify
  agent: discovery
  template: What {track} is, and its closest kin
  variables: {track: like track}
  onlyIfAsked: true
  internal: true
  examples:
    - "what genre is {track} by {artist}"
    - "what do you call this style"
    - "what type of music is {track}"
    - "which category does {track} fall under"
  guidance: Choose the clearest examples of the same style.
- id: artist-but-genre
  tool: bridge
  agent: genre-mood
  template: "{artist}, leaning towards {genre}"
  variables: {artist: like artist, genre: blend genre}
  examples:
    - "like {artist} but {genre}"
    - "more like that one but {genre}"
    - "{artist} with a touch of {genre}"
    - "if {artist} played {genre}"
    - "{artist} with {genre} influences"
    - "{artist} with a {genre} flavour"
  guidance: A track must keep something of the seed and have the new genre too.
- id: between-artists
  tool: bridge
  agent: genre-mood
  template: Between {first} and {second}
  variables: {first: like artist, second: like artist}
  featured: true
  examples:
    - "{artist} meets {artist}"
    - "a cross between {artist} and {artist}"
    - "a combination of {artist} and {artist}"
    - "somewhere between {artist} and {artist}"
    - "the love child of {artist} and {artist}"
    - "mix {artist} with {artist}"
    - "the midpoint of {artist} and {artist}"
    - "{artist} blended with {artist}"
  guidance: Prefer what both sets of fans would claim.
- id: genre-meets-genre
  tool: bridge
  agent: genre-mood
  template: Where {genre} meets {other}
  variables: {genre: want genre, other: blend genre}
  examples:
    - "{genre} mixed with {genre}"
    - "{genre} with {genre} influences"
    - "a hybrid of {genre} and {genre}"
    - "{genre} that borrows from {genre}"
  guidance: Prefer true hybrids to a pure example of either.
- id: genre
  tool: by-genre
  agent: genre-mood
  template: Essential {genre}
  variables: {genre: want genre}
  examples:
    - "some good {genre}"
    - "I want to get into {genre}"
    - "{genre} songs"
    - "play {genre}"
    - "the classics of {genre}"
    - "a beginner's guide to {genre}"
    - "{genre} bands and artists"
    - "recommend some great {genre} tracks"
    - "how about {genre}"
  guidance: Choose tracks that are unmistakably of the genre.
- id: genre-in-mood
  tool: by-genre
  agent: genre-mood
  template: "{genre} that is {mood}"
  variables: {genre: want genre, mood: want mood}
  examples:
    - "{mood} {genre}"
    - "some {genre} with a {mood} feel"
    - "play the {mood} side of {genre}"
  guidance: The genre and the mood must both hold.
- id: genre-in-era
  tool: by-genre
  agent: genre-mood
  template: "{genre}, {era}"
  variables: {genre: want genre, era: want era}
  examples:
    - "{era} {genre}"
    - "{genre} from the {era}"
    - "play {genre} as it was in {era}"
  guidance: Choose what the genre sounded like then.
- id: genre-for-activity
  tool: by-genre
  agent: genre-mood
  template: "{genre} for {activity}"
  variables: {genre: want genre, activity: want activity}
  featured: true
  examples:
    - "{genre} to play while {activity}"
    - "a {genre} playlist for {activity}"
    - "{activity} {genre}"
  guidance: Choose the corner of the genre that suits the occasion.
- id: mood
  tool: by-mood
  agent: genre-mood
  template: Something {mood}
  variables: {mood: want mood}
  examples:
    - "{mood} songs"
    - "I am feeling {mood}"
    - "music with a {mood} vibe"
    - "play something that makes me {mood}"
  guidance: Judge the mood by how a track sounds, never by its title.
- id: mood-in-era
  tool: by-mood
  agent: genre-mood
  template: Something {mood}, {era}
  variables: {mood: want mood, era: want era}
  examples:
    - "{mood} {era} songs"
    - "{mood} music from the {era}"
  guidance: The mood comes first, in the sound of that time.
- id: activity
  tool: by-activity
  agent: genre-mood
  template: Music for {activity}
  variables: {activity: want activity}
  examples:
    - "songs to listen to while {activity}"
    - "a {activity} playlist"
    - "I am {activity}, what should I play"
    - "something that helps with {activity}"
  guidance: Picture the occasion, and refuse anything that would jar in it.
- id: activity-in-mood
  tool: by-activity
  agent: genre-mood
  template: Something {mood} for {activity}
  variables: {mood: want mood, activity: want activity}
  examples:
    - "{mood} {activity} music"
    - "{mood} songs to play while {activity}"
  guidance: Where the stated mood and the occasion's usual one differ, the stated one wins.
- id: theme
  tool: by-theme
  agent: genre-mood
  template: Songs about {theme}
  variables: {theme: want theme}
  examples:
    - "{theme} songs"
    - "lyrics dealing with {theme}"
    - "music whose topic is {theme}"
  guidance: The subject must be the song's own.
- id: theme-in-genre
  tool: by-theme
  agent: genre-mood
  template: "{genre} about {theme}"
  variables: {genre: want genre, theme: want theme}
  examples:
    - "{genre} songs about {theme}"
    - "{genre} lyrics dealing with {theme}"
  guidance: The subject must be the song's own, and the genre must hold.
- id: era
  tool: by-era
  agent: genre-mood
  template: "Time travel: {era}"
  variables: {era: want era}
  featured: true
  examples:
    - "{era} music"
    - "the best songs of {era}"
    - "a throwback to the {era}"
    - "what came out in {era}"
    - "play songs from the {era}"
  guidance: Choose tracks that could only have come from then.
- id: hits-of-era
  tool: by-era
  agent: genre-mood
  template: "The big hits: {era}"
  variables: {era: want era}
  settings: {obscurity: 0.1}
  examples:
    - "chart toppers of {era}"
    - "famous {era} songs that everyone knows"
  guidance: Choose what everyone who was there would know.
- id: place
  tool: by-place
  agent: genre-mood
  template: Music from {place}
  variables: {place: want place}
  examples:
    - "{place} artists"
    - "what do people listen to in {place}"
    - "bands based in {place}"
    - "a musical tour of {place}"
  guidance: Prefer music rooted in the place.
- id: genre-from-place
  tool: by-place
  agent: genre-mood
  template: "{genre} from {place}"
  variables: {genre: want genre, place: want place}
  featured: true
  examples:
    - "{place} {genre}"
    - "{genre} bands based in {place}"
  guidance: Prefer what that place made its own of the genre.
- id: language
  tool: by-place
  agent: genre-mood
  template: Songs in {language}
  variables: {language: want language}
  examples:
    - "music sung in {language}"
    - "{language} lyrics"
    - "songs to practise my {language} with"
  guidance: The singing must be in that language.
- id: sound-of
  tool: by-sound
  agent: genre-mood
  template: The sound of {artist}
  variables: {artist: like artist}
  internal: true
  examples:
    - "the same style as {artist}"
    - "the production and atmosphere of {artist}"
  guidance: Match the seed's genres, mood and period.
- id: overall-sound
  tool: by-sound
  agent: genre-mood
  template: The closest fit overall
  internal: true
  examples:
    - "songs with {voice}"
    - "music with {instrument}"
    - "something {quality}"
    - "heavy on the {instrument}"
    - "{voice} singers"
  guidance: Weigh everything that was asked for together.
- id: gems-near
  tool: hidden-gems
  agent: discovery
  template: Hidden gems near {artist}
  variables: {artist: like artist}
  settings: {obscurity: 0.8}
  featured: true
  examples:
    - "like {artist} but more underground"
    - "obscure bands similar to {artist}"
    - "small artists nobody has heard of who sound like {artist}"
    - "a less famous {artist}"
  guidance: Little known, but never at the cost of sounding like the seed.
- id: gems-in
  tool: hidden-gems
  agent: discovery
  template: Hidden gems of {genre}
  variables: {genre: want genre}
  settings: {obscurity: 0.8}
  examples:
    - "underground {genre}"
    - "underrated {genre} artists"
    - "{genre} that nobody has heard of"
    - "rare, undiscovered {genre}"
    - "{genre} artists that few people know"
    - "overlooked {genre}"
  guidance: Choose what the genre's devotees treasure and others have missed.
- id: gems-of-era
  tool: hidden-gems
  agent: discovery
  template: "Lost and found: {era}"
  variables: {era: want era}
  settings: {obscurity: 0.8}
  examples:
    - "hidden gems from the {era}"
    - "{era} songs that nobody has heard of"
  guidance: Choose what deserved to be a hit then and was not.
- id: off-the-path
  tool: hidden-gems
  agent: discovery
  template: The same, off the beaten path
  internal: true
  examples:
    - "something nobody has heard of"
    - "more obscure"
  guidance: Offer what fits just as well and is less likely to be known already.
- id: surprise
  tool: surprise
  agent: discovery
  template: Surprise me
  settings: {surprise: true}
  examples:
    - "something random"
    - "anything, you choose"
    - "take me out of my comfort zone"
    - "roll the dice"
    - "I am feeling lucky"
    - "pick whatever you like for me"
  guidance: Be bold, and make each pick unlike the others.
- id: leads
  tool: follow-leads
  agent: discovery
  template: The planner's hunches, checked against the sources
  internal: true
  guidance: A hunch counts only if it answers the request.
