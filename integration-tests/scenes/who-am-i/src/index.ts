import { getUserData } from '~system/UserIdentity'

export async function main() {
  const { data } = await getUserData({})
  console.log('I am', data?.displayName, data?.userId)
}
