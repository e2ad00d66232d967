<?xml version="1.0" encoding="UTF-8"?>
<scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="kineo.xsd"
       id="@[id]" title="@[title]" icon="star" w="800" h="600">
  <res id="chime" src="res/chime.ogg"/>
  <var id="score"/>

  <!-- A picture needs no declaration: "sky" is res/sky.jpg. -->
  <obj res="sky" x="400" y="300"/>

  <!-- A state machine. Times are milliseconds. -->
  <obj id="star" res="star" x="400" y="260">@[sections]
    <st id="shining">
      <init sx="1" sy="1" al="1">
        <run><repeatForever><rotateBy tm="8000" angle="360"/></repeatForever></run>
      </init>
      <click go="caught">
        <set var="score" add="1"/>
        <play res="chime"/>
      </click>
    </st>
    <st id="caught">
      <timer tm="250" go="moving">
        <scale ts="2"/>
        <alpha ta="0"/>
      </timer>
    </st>
    <st id="moving">
      <init x="{80 + random(640)}" y="{120 + random(280)}"/>
      <timer go="shining"/>
    </st>
  </obj>

  <obj id="counter" text="Stars: {score}" size="32" align="left" x="32" y="44" color="#fff4de"/>

  <!-- A click, Escape or a pad's Start opens the menu. -->
  <obj id="pause" kn="pause-button" scene="pause.xml"/>
</scene>
