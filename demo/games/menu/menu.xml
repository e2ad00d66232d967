<?xml version="1.0" encoding="UTF-8"?>
<!-- Each tile emits the name of a demo, which dev.kineo.demo.Menu then starts. -->
<scene title="Kineo" w="1280" h="720" bg="#12122e" focus="1">
  <res id="tick" src="res/tick.ogg"/>

  <kind id="tile" w="360" h="264" sx="0.66" sy="0.66" al="0" focusable="1">
    <param id="demo"/>
    <param id="number"/>
    <param id="title"/>
    <param id="about"/>
    <st id="arriving">
      <init x="{140 + ($number - 1) % 5 * 250}" y="{($number - 1) % 10 lt 5 ? 314 : 534}"/>
      <timer go="there" tm="{60 + ($number - 1) % 10 * 50}">
        <run><spawn ease="cubicOut"><fadeIn tm="500"/> <moveBy tm="500" y="-24"/></spawn></run>
      </timer>
    </st>
    <st id="there"/>
    <enter>
      <play res="tick" volume="0.5"/>
      <run><scaleTo tm="220" s="0.69" ease="backOut"/></run>
      <run><targeted obj="self/title"><tintTo tm="150" color="#ffb454"/></targeted></run>
    </enter>
    <leave>
      <run><scaleTo tm="220" s="0.66" ease="quadOut"/></run>
      <run><targeted obj="self/title"><tintTo tm="150" color="#fff4de"/></targeted></run>
    </leave>
    <click><emit name="$demo"/></click>
    <key name="$number"><emit name="$demo"/></key>
    <obj res="$demo" y="-28" w="346" h="194"/>
    <obj res="tile" w="384" h="288"/>
    <obj id="title" text="$title" x="-164" y="88" size="27" align="left" color="#fff4de"/>
    <obj text="$about" x="-164" y="115" size="19" align="left" color="#b9aed8"/>
    <obj text="$number" x="156" y="89" size="20" color="#7d73ad"/>
  </kind>

  <obj res="sea" x="640" y="360" w="1280" h="720"/>
  <obj text="Kineo" x="42" y="78" size="56" align="left" color="#fff4de"/>
  <obj text="Exact actions and state machines for 2D games" x="1238" y="90" size="20" align="right" color="#ffdc8f"/>
  <obj text="Click a demo or press its number. Escape comes back here, or opens a menu whose Quit does." x="640" y="696" size="15" color="#93e2d0"/>

  <obj id="ferry" kn="tile" number="0" demo="ferry" title="The Last Ferry" about="An adventure in XML alone"/>
  <obj id="harbour" kn="tile" number="1" demo="harbour" title="Harbour" about="Machines in XML, a flock in Java"/>
  <obj id="gallery" kn="tile" number="2" demo="gallery" title="Actions" about="All of them, side by side"/>
  <obj id="memory" kn="tile" number="3" demo="memory" title="Memory" about="A card game in one XML file"/>
  <obj id="escape" kn="tile" number="4" demo="escape" title="Last Light" about="A room escape in XML alone"/>
  <obj id="shooter" kn="tile" number="5" demo="shooter" title="Night Patrol" about="A shoot-'em-up in Java and XML"/>
  <obj id="stress" kn="tile" number="6" demo="stress" title="Stress" about="How many fish fit in a frame?"/>
  <obj id="drawing" kn="tile" number="7" demo="drawing" title="Drawing" about="Slices, clips, blends and shaders"/>
  <obj id="defence" kn="tile" number="8" demo="defence" title="Low Tide" about="A tower defence in Java alone"/>
  <obj id="platformer" kn="tile" number="9" demo="platformer" title="Lamplighter" about="A platformer in XML and Tiled"/>
</scene>
