<?xml version="1.0" encoding="UTF-8"?>
<scene id="lamplighter" title="Lamplighter" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <res id="map" src="shore.tmx"/>

  <obj res="sunset" px="0" py="0" w="1280" h="720"/>
  <obj id="world" y="-48">
    <run><follow obj="hero" x1="0" y1="0" x2="4224" y2="768" lag="180" w="60" h="200"/></run>
    <obj id="level" res="map"/>
    <obj text="Lamplighter" x="90" y="210" size="84" align="left" color="#fff4de"/>
    <obj text="Arrows or a stick run. Space or A jumps: hold it to go higher." x="94" y="282" size="22" align="left" color="#fff4de"/>
  </obj>
  <obj id="hud" kn="hud" name="The Shore" next="stacks.xml"/>
  <obj id="pause" kn="pause-button" scene="pause.xml" y="44"/>
</scene>
