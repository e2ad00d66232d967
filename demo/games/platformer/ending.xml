<?xml version="1.0" encoding="UTF-8"?>
<scene title="Lamplighter" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>

  <obj res="night" px="0" py="0" w="1280" h="720"/>
  <obj res="far" px="0" py="0" y="400" color="#6a6fb0"/>
  <obj res="beacon" x="1010" y="650" w="180" h="360" py="1"><st id="lit"><draw c1="1"/></st></obj>
  <obj kn="flame" state="lit" x="1010" y="362" w="800" h="800"/>
  <obj res="near" px="0" py="0" y="500" color="#50548c"/>
  <obj id="end" text="The coast is lit" x="120" y="190" size="72" align="left" color="#fff4de"/>
  <obj text="{coins} coins, and {falls} {falls == 1 ? 'fall' : 'falls'}" x="124" y="270" size="32" align="left" color="#ffdc8f"/>
  <obj text="Jump to play again" x="124" y="330" size="22" align="left" color="#93e2d0">
    <key control="jump"><goto scene="platformer.xml" reset="all"/></key>
  </obj>
</scene>
