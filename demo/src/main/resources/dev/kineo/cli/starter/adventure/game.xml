<?xml version="1.0" encoding="UTF-8"?>
<scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="kineo.xsd"
       id="@[id]" title="@[title]" w="1280" h="720">
  <res id="cast" src="res/cast.json"/>
  <var id="has_key"/>
  <var id="won"/>

  <!-- A click on the room sends the hero there. -->
  <obj id="room" res="quay" x="640" y="360">
    <click><run><walk obj="hero" x="{pointer.x}" y="{pointer.y}"/></run></click>
  </obj>

  <!-- Where she may go, and how large she is at the back and at the front. -->
  <obj id="floor">
    <area points="40,540 1240,540 1240,705 40,705" far="540 0.8" near="705 1.1">
      <hole points="600,640 810,640 810,685 600,685"/>
    </area>
  </obj>

  <!-- What stands lower is drawn in front. -->
  <obj id="stage" sort="y">
    <obj res="crates" x="705" y="680" w="200" h="160" py="0.94"/>

    <obj id="key" res="key" x="1060" y="620" w="64" h="64">
      <click>
        <run> <walk obj="hero" x="1000" y="630"/> <set var="has_key" value="1"/> <removeSelf/> </run>
      </click>
      <click button="secondary"><run><say obj="hero" text="Somebody will be missing that."/></run></click>
    </obj>

    <obj id="sailor" res="cast#barnaby" x="260" y="570" w="126" h="216" py="0.96">
      <st id="idle"/>
      <st id="talking"><draw res="cast#barnaby"/></st>
      <click>
        <run>
          <walk obj="hero" x="390" y="580"/> <set obj="hero" heading="180"/>
          <say text="Good evening."/>
          <choose again="1">
            <option text="Have you lost something?" test="not has_key"> <say text="My key. I had it by the nets."/> </option>
            <option text="Is this your key?" test="has_key" once="1"> <say text="So it is! Thank you."/> <set var="won" value="1"/> </option>
            <option text="Goodbye." last="1"/>
          </choose>
        </run>
      </click>
    </obj>

    <obj id="hero" res="cast#nell" x="560" y="590" w="140" h="240" py="0.96">
      <walker area="floor" v="0.26" right="cast#nell-walk"/>
      <st id="standing"/>
      <st id="talking"><draw res="cast#nell"/></st>
    </obj>
  </obj>

  <obj text="The End" x="640" y="120" size="72" visible="{won}"/>

  <!-- A click, Escape or a pad's Start opens the menu. -->
  <obj id="pause" kn="pause-button" scene="pause.xml"/>
</scene>
