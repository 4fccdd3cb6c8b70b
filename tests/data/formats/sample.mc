{
  "meta": {"mode": 0, "mode_ext": {"column": 4}, "version": "Every rule", "creator": "Notefall",
           "background": "cover.png", "preview": 1500,
           "song": {"title": "Sample", "titleorg": "見本", "artist": "Notefall"}},
  "time": [{"beat": [0, 0, 1], "bpm": 120}, {"beat": [8, 0, 1], "bpm": 240, "delay": 100}],
  "effect": [{"beat": [2, 0, 1], "scroll": 2}, {"beat": [0, 0, 1], "sign": 3},
             {"beat": [5, 0, 1], "jump": 100}, {"beat": [10, 0, 1], "hs": 0.5}],
  "note": [
    {"beat": [4, 0, 4], "endbeat": [6, 2, 4], "column": 1},
    {"beat": [1, 1, 2], "column": 0, "sound": "clap.wav", "vol": 80},
    {"beat": [9, 0, 1], "endbeat": [9, 0, 2], "column": 2},
    {"beat": [10, 0, 1], "column": 3},
    {"beat": [3, 0, 1], "column": 4},
    {"beat": [1, 0, 1], "sound": "song.ogg", "offset": 50, "type": 1}
  ]
}
