/** One invented act. Its songs are listed best known first. */
export type ActSpec = {
  name: string;
  /** The first is its scene: acts that share it are each other's kin. */
  tags: string[];
  fans: number;
  year: number;
  album: string;
  songs: string[];
  /** Null for an act that plays instrumentals. */
  voice: "female" | "male" | null;
  explicit?: true;
};

const shoegaze = (
  name: string,
  fans: number,
  year: number,
  album: string,
  songs: string,
  voice: ActSpec["voice"],
): ActSpec => ({
  ...{ name, fans, year, album, voice },
  tags: ["shoegaze", "dream pop", "dreamy"],
  songs: songs.split(", "),
});

/** None of these is in the starter catalogue. */
export const ACTS: ActSpec[] = [
  shoegaze("Marrow Lanterns", 90_000, 1993, "Salt Almanac", "Glass Orchard, Tin Halo, Undertow Hymn", "female"),
  shoegaze("Pale Ferrymen", 40_000, 1991, "Slack Water", "Low Tide Radio, Fog Ledger, Oar Song", "male"),
  shoegaze("Vesper Quay", 12_000, 1996, "Moorings", "Harbour Static, Rope and Rust, Buoy Light", "female"),
  shoegaze("Ochre + Ash", 8000, 2014, "Kiln", "Slip Glaze, Ember Index, Raku Morning", "female"),
  shoegaze("Kite Cartographers", 3000, 2018, "Contours", "Isobar, Paper Meridian, Trig Point", null),
  shoegaze("Сонные Маяки", 2000, 1994, "Туман", "Прилив, Стекло, Север", "male"),
  {
    ...{ name: "Brass Semaphore", fans: 25_000, year: 1974, album: "Flag Day", voice: null },
    tags: ["jazz-funk", "funk", "groovy"],
    songs: ["Signal Box", "Dot Dash Strut", "Halyard"],
  },
  {
    ...{ name: "Odalys Fenwick", fans: 60_000, year: 1977, album: "Copper Hours", voice: "female" },
    tags: ["jazz-funk", "soul", "warm"],
    songs: ["Borrowed Sunday", "Kettle On", "Slow Change"],
  },
  {
    ...{ name: "MC Tollbooth", fans: 150_000, year: 2003, album: "Exact Fare", voice: "male", explicit: true },
    tags: ["hip hop", "confident"],
    songs: ["Barrier Up", "Night Lane", "No Receipts"],
  },
  {
    ...{ name: "The Lamplight Players", fans: 5000, year: 2009, voice: null },
    album: "The Ninth Lighthouse (Original Motion Picture Soundtrack)",
    tags: ["film score", "cinematic"],
    songs: ["Keeper's Theme", "The Long Stair", "Wick"],
  },
  // A lesser-known namesake.
  {
    ...{ name: "Marrow Lanterns", fans: 40, year: 2021, album: "Demo Bones", voice: "male" },
    tags: ["death metal"],
    songs: ["Ossuary Wick", "Glass Orchard"],
  },
];

export const TITLE_WORDS = {
  first: ["Amber", "Hollow", "Winter", "Copper", "Quiet", "Distant", "Velvet", "Broken", "Northern", "Idle", "Silver"],
  second: [
    "Viaduct",
    "Pilot",
    "Arcade",
    "Compass",
    "Estuary",
    "Parade",
    "Signal",
    "Garden",
    "Tram",
    "Ledger",
    "Attic",
    "Comet",
    "Pier",
  ],
};
