soundtrack: {aliases: [soundtracks, ost, osts], near: [film score, video game music, show tunes], energy: 0.45, moods: [cinematic], about: "Music from films, series and games."}
film score: {aliases: [film scores, movie score, movie scores, film music, movie music, movie soundtrack, movie soundtracks, film soundtrack, film soundtracks, score, scores], parents: [soundtrack], near: [orchestral, trailer music], energy: 0.45, vocals: none, moods: [cinematic, epic], about: Orchestral themes that carry a story.}
television score: {aliases: [tv soundtrack, tv themes, television music, tv score], parents: [soundtrack], near: [film score, library music], energy: 0.45, vocals: none, moods: [cinematic]}
horror score: {aliases: [horror soundtrack, horror synth], parents: [film score], near: [dark ambient, darksynth], energy: 0.4, vocals: none, moods: [eerie, tense]}
spaghetti western: {parents: [film score], near: [western, surf rock], energy: 0.48, vocals: none, moods: [cinematic]}
trailer music: {aliases: [epic orchestral], parents: [orchestral], near: [film score, symphonic metal], energy: 0.8, vocals: none, moods: [epic, triumphant]}
video game music: {aliases: [vgm, game music, game soundtrack, game soundtracks, video game soundtrack, video game soundtracks, video game, video games], parents: [soundtrack], near: [chiptune, film score], energy: 0.55, vocals: none, moods: [cinematic, playful], about: "Themes for quests, towns and boss fights."}
anime: {aliases: [anison, anime music, anime openings, anime songs, anime soundtrack], parents: [soundtrack], near: [j-pop, j-rock], energy: 0.75, moods: [energetic, passionate]}
show tunes: {aliases: [musicals, musical theatre, musical theater, broadway, west end, show tune], near: [cabaret, traditional pop], energy: 0.58, moods: [passionate, playful], about: Characters bursting into song on stage.}
film musical: {aliases: [movie musicals], parents: [soundtrack], near: [show tunes, children's music], energy: 0.55, moods: [uplifting]}
disney: {label: Disney, aliases: [disney songs], parents: [film musical], near: [show tunes], energy: 0.55, moods: [uplifting, playful]}
cabaret: {near: [show tunes, chanson], energy: 0.45, moods: [playful]}
music hall: {aliases: [vaudeville], near: [cabaret, comedy], energy: 0.55, moods: [playful, funny], faded: 1945}
dark cabaret: {parents: [cabaret], near: [gothic rock, gypsy punk], energy: 0.55, moods: [dark, quirky]}
library music: {aliases: [production music], near: [lounge, jazz-funk], energy: 0.45, vocals: none, moods: [groovy]}
