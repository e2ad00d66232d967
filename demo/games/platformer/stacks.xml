<?xml version="1.0" encoding="UTF-8"?>
<scene title="Lamplighter" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <res id="map" src="stacks.tmx"/>

  <obj res="twilight" px="0" py="0" w="1280" h="720"/>
  <obj id="world" y="-144">
    <run><follow obj="hero" x1="0" y1="0" x2="4608" y2="864" lag="180" w="60" h="200"/></run>
    <obj id="level" res="map"/>
  </obj>
  <obj id="hud" kn="hud" name="The Stacks" next="headland.xml"/>
  <obj id="pause" kn="pause-button" scene="pause.xml" y="44"/>
</scene>
