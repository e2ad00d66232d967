<?xml version="1.0" encoding="UTF-8"?>
<!-- The title screen, where the game begins. -->
<scene id="kineo-last-light" title="Last Light" w="1280" h="720" bg="#12122e" focus="1">
  <include src="common.xml"/>

  <obj kn="backdrop" res="night"><run><music res="nocturne" fade="1500"/></run></obj>
  <obj res="door" x="1010" y="612" py="1" w="62" h="104"/>
  <obj res="owl" x="950" y="186" w="52" h="52" color="#d8d0f0">
    <run><repeatForever><delay tm="2400"/> <animate tm="160" c1="1" restore="1"/></repeatForever></run>
  </obj>

  <obj x="640" y="250" al="0">
    <run><spawn ease="cubicOut"><fadeIn tm="1200"/> <moveBy tm="1200" y="-24"/></spawn></run>
    <obj text="Last Light" size="92" color="#fff4de"/>
    <obj text="The lamp is out, and the keeper is still at sea." size="22" y="82" color="#ffdc8f"/>
  </obj>
  <obj x="640" y="364" py="0" w="auto" h="auto" layout="column" gap="-4">
    <obj id="start" kn="choice" text="New game"> <click><goto scene="kitchen.xml" reset="all"/></click> </obj>
    <obj id="continue" kn="choice" text="Continue" visible="{saved('1') or saved('2') or saved('3')}">
      <click><set obj="saves" st="open"/></click>
    </obj>
    <obj id="options" kn="choice" text="Options"> <click><set obj="settings" st="open"/></click> </obj>
    <obj id="quit" kn="choice" text="Quit"> <click><quit/></click> </obj>
  </obj>
  <obj id="saves" kn="load-menu"/>
  <obj id="settings" kn="options-menu"/>
</scene>
