export const SOFTWARE = {
  library: `javascript, typescript, node . js, nodejs, next . js, vue, vue . js, svelte, jquery, webpack, vite, npm,
    eslint, lodash, axios, django, fastapi, numpy, scipy, pytorch, tensorflow, scikit learn, sqlalchemy, pydantic,
    laravel, php, golang, kotlin, postgres, postgresql, mysql, sqlite, mongodb, redis, elasticsearch, kubernetes,
    docker, terraform, nginx, openssl, openssh, log4j, linux, ubuntu, ios, macos, graphql, prisma, deno, pandas,
    spring boot, tls, reactjs, vuejs, angularjs, nextjs, nuxt, solidjs, preact`,
  /** Ordinary words, unless they have a capital. */
  libraryInCapitals:
    "react, angular, python, java, ruby, rails, rust, swift, node, flask, kafka, android, tailwind, git",
  version: "version+, release",
  api: `api+, sdk+, endpoint+, method+, function+, parameter+, argument+, hook+, flag+, option+, library, module, package,
    class, header, callback, command`,
  interface: "api+, sdk+, endpoint+",
  behaviour: `support*, deprecate*, introduce*, remove*, add*, drop, drops, dropped, accept*, returns, throws, takes,
    default* to, by default, require*, ships with, expose*, provide*, built in, rename*, replace*, call, use, pass, set`,
};
