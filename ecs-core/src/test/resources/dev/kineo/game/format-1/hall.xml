<!-- save.json was written from these files, in format 1. None of them may ever change. -->
<scene id="format-1">
  <res id="red" color="#ff0000" w="40" h="10" cols="4"/>
  <res id="blue" color="#0000ff" w="40" h="10" cols="4"/>
  <var id="best" persist="1"/>
  <var id="luck" value="{random(100)}"/>
  <kind id="spark">
    <param id="far" value="1"/>
    <obj id="tail"/>
    <run><moveBy tm="2000" x="$far"/></run>
  </kind>
  <obj id="bomb" res="red">
    <st id="ticking">
      <init once="1"><set var="coins" add="1"/><create kn="spark" x="5" far="{40}"/></init>
      <draw res="blue" c2="3" text="tick" size="12"/>
      <timer tm="3000" go="gone"><move dx="300"/></timer>
    </st>
    <st id="gone"/>
  </obj>
  <obj id="ghost" res="red" x="500" y="500">
    <var id="own" value="3"/>
    <key name="p"><set obj="ghost" text="hush"/><goto scene="pause.xml" over="1"/></key>
    <enter/>
    <run>
      <spawn ease="quadIn">
        <speed factor="2"><repeat times="4"><rotateBy tm="1000" angle="10"/></repeat></speed>
        <reverseTime><fadeOut tm="500"/><animate tm="1500" res="blue" c2="3" restore="1"/></reverseTime>
        <targeted obj="bag"><jumpBy tm="2000" x="9" height="5"/></targeted>
      </spawn>
      <emit name="boo"/>
    </run>
  </obj>
  <obj x="3"><run><repeatForever><moveBy tm="500" y="1"/><delay tm="250"/></repeatForever></run></obj>
  <include src="bag.xml" shared="1"/>
</scene>
