<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over a room, which stands still beneath it. -->
<scene title="Last Light" w="1280" h="720" bg="#12122e" volume="{sound}">
  <include src="common.xml"/>
  <res id="shade" color="#12122e" w="1" h="1"/>

  <obj kn="backdrop" res="shade" al="0"><run><fadeTo tm="200" al="0.7"/></run></obj>
  <obj res="panel" x="640" y="350" w="380" h="490" sx="0.9" sy="0.9">
    <run><scaleTo tm="250" s="1" ease="backOut"/></run>
    <obj text="Paused" size="40" y="-178" color="#fff4de"/>
    <obj id="resume" kn="choice" y="-100" text="Resume">
      <click><back/></click>
      <key name="p"><back/></key>
    </obj>
    <!-- Going back first makes the save one of the room, without this dialog. -->
    <obj id="save" kn="choice" y="-32" text="Save">
      <click><set var="just_saved" value="1"/> <back/> <save slot="last-light"/></click>
    </obj>
    <obj id="load" kn="loader" y="36" text="Load"/>
    <obj id="mute" kn="choice" y="104" text="Sound: {sound ? 'on' : 'off'}">
      <click><set var="sound" value="{not sound}"/></click>
    </obj>
    <obj id="leave" kn="choice" y="172" text="Title screen">
      <click><goto scene="escape.xml" reset="all"/></click>
    </obj>
  </obj>
</scene>
