<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over a room, which stands still beneath it. -->
<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <res id="shade" color="#12122e" w="1" h="1"/>

  <!-- A volume, from 0 to 100, which common.xml gives to the bus of that name. -->
  <kind id="volume">
    <param id="label"/>
    <param id="of"/>
    <obj text="$label {$of}%" size="19" color="#fff4de"/>
    <obj id="less" kn="step" x="-104" frame="2" hoverFrame="2" pressedFrame="2">
      <click><set var="$of" value="{max($of - 10, 0)}"/></click>
    </obj>
    <obj id="more" kn="step" x="104" frame="3" hoverFrame="3" pressedFrame="3">
      <click><set var="$of" value="{min($of + 10, 100)}"/></click>
    </obj>
  </kind>
  <kind id="step" kn="button" res="knobs" w="52" h="52">
    <press><play res="tick"/></press>
  </kind>

  <obj kn="backdrop" res="shade" al="0"><run><fadeTo tm="200" al="0.7"/></run></obj>
  <obj res="panel" x="640" y="350" w="380" h="540" sx="0.9" sy="0.9">
    <run><scaleTo tm="250" s="1" ease="backOut"/></run>
    <obj text="Paused" size="40" y="-204" color="#fff4de"/>
    <obj id="resume" kn="choice" y="-130" text="Resume">
      <click><back/></click>
      <key name="p"><back/></key>
    </obj>
    <!-- Going back first makes the save one of the room, without this dialog. -->
    <obj id="save" kn="choice" y="-62" text="Save">
      <click><set var="just_saved" value="1"/> <back/> <save slot="last-light"/></click>
    </obj>
    <obj id="load" kn="loader" y="6" text="Load"/>
    <obj id="music" kn="volume" y="72" label="Music" of="music"/>
    <obj id="effects" kn="volume" y="126" label="Effects" of="effects"/>
    <obj id="leave" kn="choice" y="194" text="Title screen">
      <click><goto scene="escape.xml" reset="all"/></click>
    </obj>
  </obj>
</scene>
