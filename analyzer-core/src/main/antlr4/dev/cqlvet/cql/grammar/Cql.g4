// One statement of any dialect. The grammar is small and lenient, since loading it is part of every
// run: values and selectors share one rule, and the readers in cql.parse refuse what is out of place.
grammar Cql;

// The lexer makes a WORD of each of these, and Tokens looks it up.
tokens {
  ADD, ALLOW, ALTER, AND, APPLY, ASC, AUTHORIZE, BATCH, BEGIN, BY, CREATE, DELETE, DESC, DESCRIBE,
  DROP, ENTRIES, EXECUTE, FALSE, FROM, FULL, GRANT, IF, IN, INDEX, INFINITY, INSERT, INTO, IS,
  KEYSPACE, LIMIT, MATERIALIZED, MODIFY, NAN, NORECURSIVE, NOT, NULL, OF, ON, OR, ORDER, PRIMARY,
  RENAME, REVOKE, SELECT, SET, TABLE, TO, TOKEN, TRUE, TRUNCATE, UNLOGGED, UPDATE, USE, USING, VIEW,
  WHERE, WITH,

  ACCESS, AGGREGATE, ALL, ANN, AS, BETWEEN, BYPASS, CACHE, CALLED, CHECK, CIDRS, CLUSTERING, COMPACT,
  CONTAINS, COUNTER, CUSTOM, DATACENTERS, DEFAULT, DISTINCT, EXISTS, EXPR, FILTERING, FINALFUNC,
  FUNCTION, FUNCTIONS, GENERATED, GROUP, HASHED, IDENTITY, INITCOND, INPUT, INTERNALS, JSON, KEY, KEYS,
  KEYSPACES, LANGUAGE, LIKE, LIST, LOGIN, MASKED, MBEAN, MBEANS, NOSUPERUSER, ONLY, OPTIONS, PARTITION,
  PASSWORD, PER, PERMISSION, PERMISSIONS, REPLACE, RETURNS, ROLE, ROLES, SELECT_MASKED, SFUNC, STATIC,
  STORAGE, STYPE, SUPERUSER, TABLES, TIMEOUT, TIMESTAMP, TRIGGER, TTL, TYPE, UNMASK, UNSET, USER,
  USERS, VALUES
}

root : statement ';'* EOF ;

statement
  : select | modification | batch | use | truncate | describe | definition | accessControl
  ;

// Reading and writing

select
  : SELECT JSON? DISTINCT? selectors FROM qualifiedName where? groupBy? orderBy?
    (PER PARTITION LIMIT perPartition=count)? (LIMIT limit=count)? allowFiltering?
    (BYPASS CACHE)? (WITH properties)? using?
  ;
selectors : '*' | selector (',' selector)* ;
selector : expression (AS name)? ;
groupBy : GROUP BY expressions ;
orderBy : ORDER BY ordering (',' ordering)* ;
ordering : name (ANN OF expression)? (ASC | DESC)? ;
allowFiltering : ALLOW FILTERING ;

modification
  : INSERT INTO qualifiedName names VALUES '(' expressions ')' ifNotExists? using?     # insert
  | INSERT INTO qualifiedName JSON (STRING | HOLE | marker) (DEFAULT (NULL | UNSET))?
    ifNotExists? using?                                                                # insertJson
  | UPDATE qualifiedName using? SET assignment (',' assignment)* where condition?      # update
  | DELETE (cell (',' cell)*)? FROM qualifiedName using? where condition?              # delete
  ;
assignment : cell op=('=' | '+=' | '-=') expression INTEGER? | HOLE ;
cell : column=name ('[' expression ']' | '.' field=name)? ;
using : USING usingOption (AND usingOption)* ;
usingOption : (TTL | TIMESTAMP) count | TIMEOUT expression ;
count : INTEGER | HOLE | marker ;
condition : ifExists | IF relation (AND relation)* ;
ifExists : IF EXISTS ;
ifNotExists : IF NOT EXISTS ;

where : WHERE relation (AND relation)* ;
relation
  : EXPR '(' qualifiedName ',' expression ')'    # indexRelation
  | (cell | TOKEN? names) test                   # testRelation
  | '(' relation ')'                             # nestedRelation
  | HOLE                                         # holeRelation
  ;
test
  : op=('=' | '!=' | '<' | '<=' | '>' | '>=' | ':' | LIKE) expression
  | NOT? op=CONTAINS KEY? expression
  | NOT? op=IN (choices | marker | HOLE)
  | op=BETWEEN expression AND expression
  | op=IS NOT NULL
  ;
choices : '(' expressions? ')' ;

batch : BEGIN (UNLOGGED | COUNTER)? BATCH using? (modification ';'?)* APPLY BATCH ;
use : USE name ;
truncate : TRUNCATE TABLE? qualifiedName using? ;
describe
  : (DESCRIBE | DESC)
    ( (FULL | ONLY)? kind=KEYSPACE qualifiedName?
    | (kind=(TABLE | INDEX | TYPE | FUNCTION | AGGREGATE) | MATERIALIZED kind=VIEW)? qualifiedName
    ) (WITH INTERNALS)?
  ;

// Values and types

expressions : expression (',' expression)* ;
expression : operand (ops+=('+' | '-' | '*' | '/' | '%') operand)* ;
operand
  : '-' operand             # negation
  | '(' type ')' operand    # hint
  | atom suffix*            # plain
  ;
suffix : '.' name | '[' (from=expression (DOTS to=expression?)? | DOTS to=expression) ']' ;
atom
  : (STRING | INTEGER | FLOAT | DURATION | UUID | BLOB | TRUE | FALSE | NAN | INFINITY | NULL)  # literal
  | marker                                                                                      # bound
  | functionName '(' (star='*' | expressions (AS type)?)? ')'                                   # call
  | name                                                                                        # column
  | '(' expressions ')'                                                                         # tuple
  | '[' expressions? ']'                                                                        # list
  | '{' (entry (',' entry)*)? '}'                                                               # braces
  ;
entry : key=expression (':' value=expression)? ;
marker : '?' | ':' name ;

type
  : (name | SET) '<' type (',' type)* (',' INTEGER)? '>'    # genericType
  | qualifiedName                                           # namedType
  | STRING                                                  # customType
  ;
types : '(' (type (',' type)*)? ')' ;

// Schema

definition
  : CREATE KEYSPACE ifNotExists? name (WITH properties)?                                 # createKeyspace
  | ALTER KEYSPACE ifExists? name WITH properties                                        # alterKeyspace
  | CREATE TABLE ifNotExists? qualifiedName '(' member (',' member?)* ')'
    tableOptions? HOLE?                                                                  # createTable
  | CREATE TABLE ifNotExists? qualifiedName LIKE qualifiedName tableOptions?             # copyTable
  | ALTER TABLE ifExists? qualifiedName alteration                                       # alterTable
  | CREATE TYPE ifNotExists? qualifiedName '(' typedName (',' typedName?)* ')'           # createType
  | ALTER TYPE ifExists? qualifiedName alteration                                        # alterType
  | CREATE CUSTOM? INDEX ifNotExists? index=qualifiedName? ON table=qualifiedName
    '(' (names ',')? (indexTarget (',' indexTarget)*)? ')' (USING STRING)?
    (WITH properties)?                                                                   # createIndex
  | CREATE MATERIALIZED VIEW ifNotExists? qualifiedName AS SELECT selectors
    FROM qualifiedName where? primaryKey tableOptions?                                   # createView
  | ALTER MATERIALIZED VIEW ifExists? qualifiedName WITH properties                      # alterView
  | CREATE (OR REPLACE)? FUNCTION ifNotExists? functionName
    '(' (typedName (',' typedName)*)? ')' (RETURNS NULL | CALLED) ON NULL INPUT
    RETURNS type LANGUAGE name AS STRING                                                 # createFunction
  | CREATE (OR REPLACE)? AGGREGATE ifNotExists? functionName types SFUNC state=name
    STYPE type (FINALFUNC last=name)? (INITCOND expression)?                             # createAggregate
  | CREATE TRIGGER ifNotExists? name ON qualifiedName USING STRING                       # createTrigger
  | DROP TRIGGER ifExists? name ON qualifiedName                                         # dropTrigger
  | DROP (kind=(KEYSPACE | TABLE | TYPE | INDEX) | MATERIALIZED kind=VIEW)
    ifExists? qualifiedName                                                              # drop
  | DROP (FUNCTION | AGGREGATE) ifExists? functionName types?                            # dropRoutine
  ;
member : columnDefinition (PRIMARY KEY)? | primaryKey ;
columnDefinition : typedName TTL? STATIC? mask? constraints? | HOLE ;
typedName : name type ;
mask : MASKED WITH (functionName '(' expressions? ')' | DEFAULT) ;
constraints : CHECK constraint (AND constraint)* | NOT NULL ;
constraint : NOT NULL | expression test? ;
primaryKey : PRIMARY KEY '(' (partition=name | names) (',' clustering+=name)* ')' ;
tableOptions : WITH tableOption (AND tableOption)* ;
tableOption : property | COMPACT STORAGE | CLUSTERING ORDER BY '(' ordering (',' ordering)* ')' ;
indexTarget : name | part=(VALUES | KEYS | ENTRIES | FULL) '(' name ')' ;
alteration
  : ADD ifNotExists? (columnDefinition | '(' columnDefinition (',' columnDefinition)* ')')  # add
  | DROP COMPACT STORAGE                                                                    # dropCompact
  | DROP ifExists? (name | names) (USING TIMESTAMP INTEGER)?                                # remove
  | RENAME ifExists? name TO name (AND name TO name)*                                       # rename
  | ALTER name TYPE type                                                                    # retype
  | ALTER ifExists? name (mask | DROP MASKED | constraints | DROP CHECK)                    # remask
  | (WITH properties | HOLE)                                                                # configure
  ;
properties : property (AND property)* ;
property : name '=' atom | HOLE ;

// Roles and permissions

accessControl
  : (CREATE ROLE ifNotExists? | ALTER ROLE ifExists?) role
    (WITH roleOption (AND roleOption)*)?                                         # defineRole
  | (CREATE USER ifNotExists? | ALTER USER ifExists?) role
    (WITH (HASHED? PASSWORD STRING | GENERATED PASSWORD))?
    (SUPERUSER | NOSUPERUSER)?                                                   # defineUser
  | ( GRANT permissions ON resource TO role
    | REVOKE permissions ON resource FROM role
    | LIST permissions (ON resource)? (OF role)? NORECURSIVE?
    )                                                                            # permit
  | ( DROP (ROLE | USER | IDENTITY) ifExists? role
    | GRANT role TO role
    | REVOKE role FROM role
    | LIST (USERS | ROLES (OF role)? NORECURSIVE?)
    | ADD IDENTITY ifNotExists? role TO ROLE role
    )                                                                            # manageRoles
  ;
role : name | STRING ;
roleOption
  : (HASHED? PASSWORD | OPTIONS | SUPERUSER | LOGIN) '=' atom
  | GENERATED PASSWORD
  | ACCESS (TO (ALL DATACENTERS | DATACENTERS atom) | FROM (ALL CIDRS | CIDRS atom))
  ;
permissions : ALL PERMISSIONS? | permission PERMISSION? (',' permission PERMISSION?)* ;
permission
  : CREATE | ALTER | DROP | SELECT | MODIFY | AUTHORIZE | DESCRIBE | EXECUTE | UNMASK | SELECT_MASKED
  ;
resource
  : ALL (KEYSPACES | ROLES | MBEANS | FUNCTIONS (IN KEYSPACE name)? | TABLES IN KEYSPACE name)
  | KEYSPACE name
  | ROLE role
  | FUNCTION functionName types
  | (MBEAN | MBEANS) STRING
  | TABLE? qualifiedName
  ;

// Names

names : '(' name (',' name)* ')' ;
qualifiedName : name ('.' name)? ;
functionName : (keyspace=name '.')? (function=name | TOKEN) ;
name
  : WORD | QUOTED | HOLE
  | ACCESS | AGGREGATE | ALL | ANN | AS | BETWEEN | BYPASS | CACHE | CALLED | CHECK | CIDRS | CLUSTERING
  | COMPACT | CONTAINS | COUNTER | CUSTOM | DATACENTERS | DEFAULT | DISTINCT | EXISTS | EXPR | FILTERING
  | FINALFUNC | FUNCTION | FUNCTIONS | GENERATED | GROUP | HASHED | IDENTITY | INITCOND | INPUT
  | INTERNALS | JSON | KEY | KEYS | KEYSPACES | LANGUAGE | LIKE | LIST | LOGIN | MASKED | MBEAN | MBEANS
  | NOSUPERUSER | ONLY | OPTIONS | PARTITION | PASSWORD | PER | PERMISSION | PERMISSIONS | REPLACE
  | RETURNS | ROLE | ROLES | SELECT_MASKED | SFUNC | STATIC | STORAGE | STYPE | SUPERUSER | TABLES
  | TIMEOUT | TIMESTAMP | TRIGGER | TTL | TYPE | UNMASK | UNSET | USER | USERS | VALUES
  ;

// Tokens

STRING : '\'' (~'\'' | '\'\'')* '\'' | '$$' .*? '$$' ;
QUOTED : '"' (~'"' | '""')* '"' ;
UUID : HEX4 HEX4 '-' HEX4 '-' HEX4 '-' HEX4 '-' HEX4 HEX4 HEX4 ;
BLOB : '0' [xX] HEX* ;
INTEGER : '-'? DIGITS ;
// Keeps `1..2` from being read as `1.` and `.2`; Tokens takes it apart.
INTEGER_DOTS : INTEGER '..' ;
FLOAT : INTEGER ('.' [0-9]*)? ([eE] [+-]? DIGITS)? | '-' ([nN] [aA] [nN] | [iI] [nN] [fF] [iI] [nN] [iI] [tT] [yY]) ;
DURATION
  : '-'? ( (DIGITS ([yYwWdDhHsS] | [mM] [oOsS]? | [uU\u00B5nN] [sS]))+
         | 'P' (DIGITS 'W' | (DIGITS [YMD])+ CLOCK? | CLOCK)
         | 'P' DIGITS '-' DIGITS '-' DIGITS 'T' DIGITS ':' DIGITS ':' DIGITS
         )
  ;
WORD : [a-zA-Z] [a-zA-Z0-9_]* ;
// A name or a number of which a part is known only at run time.
HOLE : [a-zA-Z0-9_]* '\uFFFC' [a-zA-Z0-9_\uFFFC]* ;
DOTS : '..' ;
BLANK : ([ \t\r\n]+ | ('--' | '//') ~[\r\n]* | '/*' .*? '*/') -> skip ;
UNCLOSED : '\'' | '"' | '$$' | '/*' ;
STRAY : . ;

fragment CLOCK : 'T' (DIGITS [HMS])+ ;
fragment DIGITS : [0-9]+ ;
fragment HEX4 : HEX HEX HEX HEX ;
fragment HEX : [0-9a-fA-F] ;
