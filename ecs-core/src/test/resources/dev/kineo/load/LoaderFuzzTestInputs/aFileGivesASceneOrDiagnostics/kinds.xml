<!DOCTYPE scene><scene><include src="library.xml" shared="1"/>
<kind id="k" w="9" h="9" text="$p {$q+v}" sx="$q"><param id="p" value="x"/><param id="q" value="1"/><var id="v"/><st id="$p"><timer tm="$q"><create kn="j" parent="self" q="{v}" x="{1}"/></timer></st>
<obj id="c" kn="toggle"><click><set obj="self/c" st="on"/></click></obj></kind><kind id="j" kn="k" p="y"/><kind id="u"><param id="k"/><obj kn="$k"/></kind>
<obj id="i" kn="j" q="2"><click><set obj="i/c" st="off"/></click></obj><obj kn="button" text="&lt;&#10;"/><![CDATA[x]]><!-- c --></scene>
