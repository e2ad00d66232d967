<?xml version="1.0" encoding="UTF-8"?>
<!-- The title screen, where the game begins. -->
<scene id="kineo-last-ferry" title="The Last Ferry" w="1280" h="720" bg="#12122e" focus="1">
  <include src="common.xml"/>

  <obj kn="backdrop" res="dusk"> <run><music res="shanty" fade="1500"/></run> </obj>
  <obj kn="ferry" x="1010" y="470" sx="0.5" sy="0.5"/>
  <obj text="The Last Ferry" x="640" y="150" size="92" color="#fff4de"/>
  <obj text="Click to walk, take and talk. Right-click to look. Drag things out of your bag to use them." x="640" y="232" size="21" color="#fff4de"/>
  <obj x="640" y="630" w="auto" h="auto" layout="row" gap="4">
    <obj id="start" kn="plate" text="New game"> <click><goto scene="quay.xml" reset="all"/></click> </obj>
    <obj id="continue" kn="plate" text="Continue" visible="{saved('1') or saved('2') or saved('3')}">
      <click><set obj="saves" st="open"/></click>
    </obj>
    <obj id="options" kn="plate" text="Options"> <click><set obj="settings" st="open"/></click> </obj>
    <obj id="quit" kn="plate" text="Quit"> <click><quit/></click> </obj>
  </obj>
  <obj id="saves" kn="load-menu"/>
  <obj id="settings" kn="options-menu"/>
</scene>
